import { countPending } from '../approvals/queries.ts';
import { readCloseProgress } from '../close/readCloseProgress.ts';
import { countRows } from '../db/countRows.ts';
import { countOpenFeedback } from '../feedback/countOpenFeedback.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { allOrders } from '../orders/queries.ts';

export async function readWaitingWork(call: Call): Promise<Model<'WaitingWork'>> {
  const { db } = call;
  const { id, permissions } = callerOf(call);
  const ifHeld = async (needed: string[], count: () => Promise<number>): Promise<number | null> =>
    needed.every((permission) => permissions.includes(permission)) ? count() : null;
  const countPayouts = (status: Model<'PayoutStatus'>): Promise<number> =>
    countRows(db.selectFrom('payouts').where('status', '=', status));
  const confirmable = db
    .selectFrom('grants')
    .where('status', '=', 'pending')
    .where('requestedBy', 'is distinct from', id)
    .where('memberId', '<>', id);

  return {
    applications: await ifHeld(['admin.approval.decide'], () => countPending(call)),
    ordersToShip: await ifHeld(['admin.order.read', 'admin.order.ship'], () =>
      countRows(allOrders(db).where('status', '=', 'toShip')),
    ),
    payoutsToBatch: await ifHeld(['admin.payout.manage'], () => countPayouts('waiting')),
    payoutsToSettle: await ifHeld(['admin.payout.manage'], () => countPayouts('sent')),
    grants: await ifHeld(['admin.grant.manage'], () => countRows(confirmable)),
    feedback: await ifHeld(['admin.feedback.manage'], () => countOpenFeedback(db)),
    failedCloses: await ifHeld(['admin.close.read'], async () => {
      const { state, dueDays } = await readCloseProgress(call);
      return state === 'failed' ? dueDays : 0;
    }),
  };
}
