import { fromHundredths } from '../../../contract/amount.ts';
import type { Flow } from '../../approvals/Flow.ts';
import { resumeVolume } from '../../history/volumes.ts';
import { totalOf } from '../payments/splitPayment.ts';
import { describeRefund } from './describeRefund.ts';
import { readRefund } from './readRefund.ts';
import { repay } from './repay.ts';

/** An application's subject is its order's number. */
export const refundFlow: Flow = {
  kind: 'refund',
  prefix: 'F',
  changesMembers: true,
  describe: describeRefund,
  takeEffect: (context, { id }) => repay(context, id),
  drop: (context, { subject }) => resumeVolume(context, subject),
  link: async ({ db }, { id }) => `/orderDetail/${(await readRefund(db, id)).orderId}`,
  async placeholders({ db }, { id, subject }) {
    const { reckoning } = await readRefund(db, id);
    return { order: subject, points: fromHundredths(totalOf(reckoning.repaid)) };
  },
};
