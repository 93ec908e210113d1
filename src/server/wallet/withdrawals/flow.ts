import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Flow } from '../../approvals/Flow.ts';
import type { Db } from '../../db/Db.ts';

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
