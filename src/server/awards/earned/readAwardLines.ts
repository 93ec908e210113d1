import { amountsOf } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import { levelNames } from '../planVersions.ts';
import { explainLine } from './explainLine.ts';
import { readLineFacts } from './LineFacts.ts';
import { whoseAwards } from './whoseAwards.ts';

export async function readAwardLines(
  call: Call,
  input: Input<'listAwardLines'>,
): Promise<Model<'AwardLineList'>> {
  const { db, translate } = call;
  const { id: memberId } = await whoseAwards(call, input.memberNo);
  const lines = db
    .selectFrom('awardLines')
    .where((where) => where.and({ memberId, award: input.award }))
    .where(amongDays('day', input))
    .$if(input.onlyReversals === true, (query) => query.where('reverses', 'is not', null));
  const page = await readPage(db, lines.select('id'), { prop: 'day', ...input } as const, {
    keys: { day: 'day' },
    unique: 'id',
  });
  const sum = await lines.select(sumOf('amount').as('amount')).executeTakeFirstOrThrow();

  const welfareName = await levelNames(call, 'welfareLevels');
  const ids = page.rows.map(({ id }) => id);
  const rows = (await readLineFacts(db, ids)).map((line) => {
    const { day, award, amount, base, planVersion, orderNo, reversesDay, reversedOn } = line;
    return {
      ...{ id: Number(line.id), day, award, ...amountsOf({ amount, base }), rate: line.rate / 100 },
      ...{ planVersion, orderNo, reversesDay, reversedOn },
      reverses: line.reverses === null ? null : Number(line.reverses),
      explanation: explainLine(line, translate, welfareName),
    };
  });
  return { rows, total: page.total, summary: amountsOf(sum) };
}
