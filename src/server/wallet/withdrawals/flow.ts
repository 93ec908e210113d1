import type { Selectable } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Flow } from '../../approvals/Flow.ts';
import { owedBy } from '../../awards/owedBy.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { privateUrlOf } from '../../files/privateUrlOf.ts';
import type { Call } from '../../operations/Call.ts';
import { inMoney } from '../inMoney.ts';

type Stored = Selectable<Tables['withdrawals']> & { cardPhoto: string | null };

export const withdrawalFlow: Flow = {
  kind: 'withdrawal',
  prefix: 'W',

  async describe(call, { id, memberId, status }) {
    const withdrawal = await readStored(call.db, id);
    const { bankName, accountNumber, accountName } = withdrawal;
    const money = inMoney(withdrawal.currency, withdrawal.payout, call.language);
    return {
      summary: [money, `${bankName} ${accountNumber}`, accountName].join(' · '),
      warning: status === 'pending' ? await warnAbout(call, memberId) : undefined,
      facts: [
        { label: 'withdrawal.points', points: withdrawal.points },
        { label: 'fields.fee', points: withdrawal.fee },
        { label: 'fields.payout', points: withdrawal.payout },
        { label: 'fields.bankName', text: bankName },
        { label: 'fields.branch', text: withdrawal.branch },
        { label: 'fields.accountNumber', text: accountNumber },
        { label: 'fields.accountName', text: accountName },
        { label: 'fields.remarks', text: withdrawal.remarks },
        { label: 'collectionAccount.cardPhoto', photoUrl: withdrawal.cardPhoto },
      ],
    };
  },

  hold: {
    cause: 'withdrawal',
    returnCause: 'withdrawalReturned',
    async shares({ db }, { id }) {
      const { points, fee } = await readStored(db, id);
      return [
        { account: 'payouts', amount: points - fee },
        { account: 'fees', amount: fee },
      ];
    },
  },

  async takeEffect({ db }, { id }) {
    await db.insertInto('payouts').values({ id, status: 'waiting' }).execute();
  },

  link: (_, { id }) => `/withdrawalDetail/${id}`,

  placeholders: async ({ db }, { id }) => ({
    points: fromHundredths((await readStored(db, id)).points),
  }),
};

function readStored(db: Db, id: number): Promise<Stored> {
  return db
    .selectFrom('withdrawals')
    .selectAll()
    .select(privateUrlOf('withdrawals.cardPhotoId').as('cardPhoto'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

/** A debt that has come since she applied, and would have stopped her. */
async function warnAbout({ db, translate }: Call, memberId: number): Promise<string | undefined> {
  const owed = fromHundredths(await owedBy(db, memberId));
  return owed > 0 ? translate('withdrawal.applicantOwes', { owed }) : undefined;
}
