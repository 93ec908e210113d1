import type { Selectable } from 'kysely';
import { fromHundredths, toHundredths, type Hundredths } from '../../../contract/amount.ts';
import { withTransactionPassword } from '../../auth/withTransactionPassword.ts';
import type { Tables } from '../../db/Db.ts';
import { readPage } from '../../db/readPage.ts';
import { balanceBefore } from '../../ledger/balanceBefore.ts';
import { post } from '../../ledger/post.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Handlers, Input, Model } from '../../operations/Handler.ts';
import { withinDays } from '../../time/days.ts';
import { nextNumber } from '../nextNumber.ts';
import { readConversionTerms } from './readTerms.ts';

type Row = Selectable<Tables['conversions']> & { before: Hundredths };

const KINDS = { bonusToOrder: ['bonus', 'order'], orderToBonus: ['order', 'bonus'] } as const;
const before = balanceBefore('conversions.postingId').as('before');

export const conversionHandlers = {
  getConversionTerms: (call) => readConversionTerms(call, callerOf(call).id),
  convertPoints: withTransactionPassword(convert),

  async listConversions(call, input) {
    const matching = call.db
      .selectFrom('conversions')
      .selectAll()
      .select(before)
      .where((where) => where.and({ memberId: callerOf(call).id, direction: input.direction }))
      .where((where) => withinDays(where.ref('at'), input));
    const { rows, total } = await readPage(call.db, matching, input, {
      keys: { at: 'at', points: 'points' },
      unique: 'id',
    });
    return { rows: rows.map(toConversion), total };
  },
} satisfies Partial<Handlers>;

async function convert(call: Call, input: Input<'convertPoints'>): Promise<Model<'Conversion'>> {
  const memberId = callerOf(call).id;
  const { direction } = input;
  const [from, to] = KINDS[direction];
  const points = toHundredths(input.points);
  const number = await nextNumber(call.db, 'X');
  const postingId = await post(call, { cause: 'conversion', reference: number }, [
    { memberId, account: 'available', kind: from, amount: -points },
    { account: 'conversions', kind: from, amount: points },
    { account: 'conversions', kind: to, amount: -points },
    { memberId, account: 'available', kind: to, amount: points },
  ]);
  const row = await call.db
    .insertInto('conversions')
    .values({ number, memberId, direction, points, postingId, at: call.now })
    .returningAll()
    .returning(before)
    .executeTakeFirstOrThrow();
  await writeLog(call, 'pointsConverted', number, { kind: from, points: input.points });
  return toConversion(row);
}

function toConversion(row: Row): Model<'Conversion'> {
  const { id, number, direction } = row;
  return {
    ...{ id, number, direction },
    at: row.at.toISOString(),
    points: fromHundredths(row.points),
    balanceBefore: fromHundredths(row.before),
  };
}
