import { fromHundredths, toHundredths, type Hundredths } from '../../../contract/amount.ts';
import { formatAmount } from '../../../contract/text/numbers.ts';
import type { Flow } from '../../approvals/Flow.ts';
import type { Db } from '../../db/Db.ts';
import { readWithdrawal } from './queries.ts';

export const withdrawalFlow: Flow = {
  kind: 'withdrawal',
  prefix: 'W',
  hold: {
    cause: 'withdrawal',
    returnCause: 'withdrawalReturned',
    async shares({ db }, { id }) {
      const { points, fee } = await amountsOf(db, id);
      return [
        { account: 'payouts', amount: points - fee },
        { account: 'fees', amount: fee },
      ];
    },
  },
  async describe({ db }, { id }) {
    const withdrawal = await readWithdrawal(db, { id });
    const { currency, payout, bankName, accountNumber, accountName } = withdrawal;
    return {
      summary: `${currency} ${formatAmount(payout, 'en')} · ${bankName} ${accountNumber} · ${accountName}`,
      facts: [
        { label: 'fields.fee', points: toHundredths(withdrawal.fee) },
        { label: 'fields.payout', points: toHundredths(payout) },
        { label: 'fields.bankName', text: bankName },
        { label: 'fields.accountNumber', text: accountNumber },
        { label: 'fields.accountName', text: accountName },
      ],
    };
  },
  placeholders: async ({ db }, { id }) => ({
    points: fromHundredths((await amountsOf(db, id)).points),
  }),
};

function amountsOf(db: Db, id: number): Promise<{ points: Hundredths; fee: Hundredths }> {
  return db
    .selectFrom('withdrawals')
    .select(['points', 'fee'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}
