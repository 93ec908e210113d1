import { fromHundredths } from '../../../contract/amount.ts';
import type { Context } from '../../Context.ts';
import { wasLevelSetSince } from '../../history/events.ts';
import { refundVolume } from '../../history/volumes.ts';
import { lockBalances } from '../../ledger/lockBalances.ts';
import { changeLevel, showLevel } from '../../members/changeMember.ts';
import { notify } from '../../notices/notices.ts';
import { moveOrder, restock } from '../moveOrder.ts';
import { postForOrder } from '../payments/postForOrder.ts';
import { byKind, totalOf } from '../payments/splitPayment.ts';
import { allOrders, lockOrder } from '../queries.ts';
import { levelAfterRefund } from './levelAfterRefund.ts';
import { readRefund } from './readRefund.ts';

/** Carries out an approved refund. The trees must be locked. */
export async function repay(context: Context, refundId: number): Promise<void> {
  const { db } = context;
  const { orderId } = await readRefund(db, refundId);
  const order = await lockOrder(allOrders(db), orderId);
  const { number, memberId, payerId, previousLevel } = order;

  await moveOrder(context, order, 'refund');
  // Goods that have left come back into stock only when staff have them in hand.
  if (order.shippedAt === null) await restock(context, order);

  // What is taken back depends on what she has, so she must not spend it in between.
  await lockBalances(db, [memberId, payerId]);
  const { payment, reckoning } = await readRefund(db, refundId);
  const { repaid, takenBack, deducted } = reckoning;
  await postForOrder(context, order, 'refund', byKind({ ...repaid, payKind: payment.payKind }));
  await postForOrder(context, order, 'bundleTakenBack', [
    ['voucher', takenBack.voucher],
    ['advertising', takenBack.advertising],
  ]);
  const taken = { takenVoucher: takenBack.voucher, takenAdvertising: takenBack.advertising };
  await db
    .insertInto('repayments')
    .values({ orderId, refundId, ...repaid, ...taken, deducted })
    .execute();

  const { hadCounted } = await refundVolume(context, number);
  if (previousLevel !== null) {
    const level = await levelAfterRefund(context, memberId, previousLevel);
    // Unless one of these has happened, she has gone on earning by her earlier level.
    if (hadCounted || (await wasLevelSetSince(db, number)))
      await changeLevel(context, memberId, level);
    else await showLevel(context, memberId, { level });
  }
  if (payerId !== memberId) {
    const points = fromHundredths(totalOf(repaid));
    const link = `/orderDetail/${orderId}`;
    await notify(context, payerId, 'notices.order.repaid', { order: number, points }, link);
  }
}
