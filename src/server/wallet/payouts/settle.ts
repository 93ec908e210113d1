import { fromHundredths } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { post } from '../../ledger/post.ts';
import { writeLog } from '../../log/writeLog.ts';
import { notify } from '../../notices/notices.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import { payouts, type PayoutRow } from './queries.ts';

/** Names one payout, or all those of a batch. */
type Target = { 'payouts.id': number } | { batchId: number };

export async function markPaid(call: Call, target: Target): Promise<void> {
  const { db, now } = call;
  const rows = await lockSent(db, target);
  const ids = rows.map(({ id }) => id);
  await db
    .updateTable('payouts')
    .set({ status: 'paid', settledAt: now, settledBy: callerOf(call).id })
    .where('id', 'in', ids)
    .execute();
  for (const { id, memberId, number, payout } of rows) {
    const placeholders = { number, payout: fromHundredths(payout) };
    await notify(call, memberId, 'notices.payout.paid', placeholders, `/withdrawalDetail/${id}`);
  }
  await writeLog(call, 'payoutBatchPaid', rows[0]?.batch ?? '', { count: rows.length });
}

/** Gives the members back all that they applied with, the fee included. */
export async function markFailed(call: Call, target: Target, reason: string): Promise<void> {
  const { db, now } = call;
  const settledBy = callerOf(call).id;
  for (const { id, memberId, number, points, fee } of await lockSent(db, target)) {
    if (memberId === settledBy) throw Refusal.of('errors.ownApplication');
    const returnedBy = await post(call, { cause: 'payoutFailed', reference: number }, [
      { account: 'payouts', kind: 'bonus', amount: fee - points },
      { account: 'fees', kind: 'bonus', amount: -fee },
      { memberId, account: 'available', kind: 'bonus', amount: points },
    ]);
    await db
      .updateTable('payouts')
      .set({ status: 'failed', reason, returnedBy, settledAt: now, settledBy })
      .where('id', '=', id)
      .execute();
    await writeLog(call, 'payoutFailed', number, { reason });
    const placeholders = { number, reason, points: fromHundredths(points) };
    await notify(call, memberId, 'notices.payout.failed', placeholders, `/withdrawalDetail/${id}`);
  }
}

/** By member, which is the order in which the ledger locks balances. */
async function lockSent(db: Db, target: Target): Promise<PayoutRow[]> {
  const rows = await payouts(db)
    .where((where) => where.and({ ...target, 'payouts.status': 'sent' }))
    .orderBy('memberId')
    .orderBy('payouts.id')
    .forUpdate('payouts')
    .execute();
  if (rows.length === 0) throw Refusal.of('errors.payoutSettled');
  return rows;
}
