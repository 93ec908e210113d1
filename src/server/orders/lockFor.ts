import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import { hasPendingRefund, lockOrder, type Orders } from './queries.ts';
import { actionsOn, type Action } from './reading/actionsOn.ts';
import type { Order } from './tables.ts';

/** Locks an order for an action, or says what stands in its way. */
export async function lockFor(
  call: Call,
  action: Action,
  among: Orders,
  id: number,
): Promise<Order> {
  const order = await lockOrder(among, id);
  const allowed = (isRefunding: boolean): boolean =>
    actionsOn(order, {
      callerId: callerOf(call).id,
      now: call.now,
      hasPendingRefund: isRefunding,
    }).includes(action);
  if (allowed(await hasPendingRefund(call.db, id))) return order;
  const { number } = order;
  throw Refusal.of(allowed(false) ? 'errors.refundPending' : 'errors.orderMovedOn', { number });
}
