import { apply } from '../../approvals/apply.ts';
import type { Context } from '../../Context.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { lockTrees } from '../../history/events.ts';
import { openDay } from '../../history/openDay.ts';
import { suspendVolume } from '../../history/volumes.ts';
import { allOrders, findOrder, lockOrder } from '../queries.ts';
import { offerRefund } from './offerRefund.ts';
import { refundFlow } from './refundFlow.ts';

export interface RefundRequest {
  memberId: number;
  orderId: number;
  reason: string;
  /** The rate that she was shown. Her window may have closed since. */
  seenRate?: number;
}

/** Opens the application, fixes its rate, and keeps the order from counting. Gives its ID. */
export async function applyForRefund(context: Context, request: RefundRequest): Promise<number> {
  const { db } = context;
  const { memberId, orderId, reason, seenRate } = request;
  const own = allOrders(db).where('memberId', '=', memberId);
  // An upgrade takes the same lock, so the two cannot both find the other missing.
  if ((await findOrder(own, orderId)).kind !== 'repeat') await lockTrees(db);
  const order = await lockOrder(own, orderId);

  const offer = await offerRefund(db, order, await openDay(context));
  if (offer instanceof Refusal) throw offer;
  const { rate, isBuyBack, amount } = offer;
  if (seenRate !== undefined && seenRate !== rate) throw Refusal.of('errors.refundChanged');

  const id = await apply(context, refundFlow, { memberId, subject: order.number, amount });
  await db
    .insertInto('refunds')
    .values({ id, orderId, rate, isBuyBack, remarks: reason.trim() })
    .execute();
  await suspendVolume(context, order.number);
  return id;
}
