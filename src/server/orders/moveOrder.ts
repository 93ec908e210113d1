import type { Updateable } from 'kysely';
import { returnStock } from '../catalogue/stock.ts';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { allows, transitions, type Move } from './states.ts';
import type { Order } from './tables.ts';

export function requireMove(order: Order, move: Move): void {
  if (!allows(order, move)) throw Refusal.of('errors.orderMovedOn', { number: order.number });
}

/** Takes a locked order one step on, or refuses if its status does not allow that. */
export async function moveOrder(
  { db }: Context,
  order: Order,
  move: Move,
  changes: Updateable<Tables['orders']> = {},
): Promise<void> {
  requireMove(order, move);
  await db
    .updateTable('orders')
    .set({ ...changes, status: transitions[move].to })
    .where('id', '=', order.id)
    .execute();
}

/** Ends a locked order that was never paid, and frees its goods. */
export async function cancelOrder(
  context: Context,
  order: Order,
  cancelCause: NonNullable<Order['cancelCause']>,
): Promise<void> {
  const move = cancelCause === 'declined' ? 'decline' : 'cancel';
  await moveOrder(context, order, move, { cancelCause, payFailure: null });
  await restock(context, order);
}

/** Puts a locked order's goods back into stock. */
export async function restock(context: Context, { id, number }: Order): Promise<void> {
  const { db } = context;
  const lines = await db
    .selectFrom('orderLines')
    .select(['variantId', 'quantity'])
    .where('orderId', '=', id)
    .execute();
  await returnStock(context, lines, number);
  await db.updateTable('orders').set({ holdsStock: false }).where('id', '=', id).execute();
}
