import type { Model } from '../../operations/Handler.ts';
import { hasExpired } from '../payments/payOrder.ts';
import { allows, FINISHED } from '../states.ts';
import type { Order } from '../tables.ts';

export type Action = Model<'OrderRow'>['can'][number];

export interface Situation {
  callerId: number;
  now: Date;
  hasPendingRefund: boolean;
}

/** What an order is open to. A page hides its buttons by this, and handlers refuse by it. */
export function actionsOn(order: Order, { callerId, now, hasPendingRefund }: Situation): Action[] {
  const isHers = callerId === order.memberId || callerId === order.payerId;
  const isOpen: Record<Action, boolean> = {
    pay: isHers && allows(order, 'pay') && !hasExpired(order, now),
    cancel: isHers && allows(order, 'cancel'),
    receive: isHers && allows(order, 'receive'),
    delete:
      isHers &&
      FINISHED.includes(order.status) &&
      !hasPendingRefund &&
      !order.hiddenFrom.includes(callerId),
    ship: allows(order, 'ship') && !hasPendingRefund,
    track: order.shippedAt !== null,
    restock: order.status === 'refunded' && order.holdsStock,
  };
  return (Object.keys(isOpen) as Action[]).filter((action) => isOpen[action]);
}
