import type { Model } from '../operations/Handler.ts';

export type OrderStatus = Model<'OrderStatus'>;

interface Transition {
  from: readonly OrderStatus[];
  to: OrderStatus;
}

const PAID: readonly OrderStatus[] = ['toShip', 'toReceive', 'received'];

/** Nothing more is expected of these, so their member may hide them. */
export const FINISHED: readonly OrderStatus[] = ['received', 'cancelled', 'refunded'];

/** An upgrade starts as `awaitingApproval`, and any other order as `unpaid`. */
export const transitions = {
  pay: { from: ['unpaid'], to: 'toShip' },
  cancel: { from: ['unpaid'], to: 'cancelled' },
  approve: { from: ['awaitingApproval'], to: 'toShip' },
  decline: { from: ['awaitingApproval'], to: 'cancelled' },
  ship: { from: ['toShip'], to: 'toReceive' },
  receive: { from: ['toReceive'], to: 'received' },
  refund: { from: PAID, to: 'refunded' },
} satisfies Record<string, Transition>;

export type Move = keyof typeof transitions;

export function allows({ status }: { status: OrderStatus }, move: Move): boolean {
  const { from }: Transition = transitions[move];
  return from.includes(status);
}
