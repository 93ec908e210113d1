import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { found } from '../errors/Refusal.ts';
import type { Order, Payment } from './tables.ts';

export type Orders = SelectQueryBuilder<Tables, 'orders', Order>;

export function allOrders(db: Db): Orders {
  return db.selectFrom('orders').selectAll('orders');
}

/** A member's own orders, and those that she paid for somebody else. */
export function ordersOf(db: Db, memberId: number): Orders {
  return allOrders(db).where((where) => where.or({ memberId, payerId: memberId }));
}

export async function findOrder(among: Orders, id: number): Promise<Order> {
  return found(await among.where('id', '=', id).executeTakeFirst());
}

/** Whatever changes an order locks it first, and so sees what the last change left. */
export function lockOrder(among: Orders, id: number): Promise<Order> {
  return findOrder(among.forUpdate(), id);
}

export function findPayment(db: Db, orderId: number): Promise<Payment | undefined> {
  return db.selectFrom('payments').selectAll().where('orderId', '=', orderId).executeTakeFirst();
}

/** Those of these orders whose refund waits for a decision. Ask only after locking them. */
export async function withPendingRefund(db: Db, ids: readonly number[]): Promise<Set<number>> {
  const pending = await db
    .selectFrom('refunds')
    .innerJoin('applications', 'applications.id', 'refunds.id')
    .select('orderId')
    .where(sql<boolean>`order_id = any(${ids}::integer[])`)
    .where('status', '=', 'pending')
    .execute();
  return new Set(pending.map(({ orderId }) => orderId));
}

export async function hasPendingRefund(db: Db, id: number): Promise<boolean> {
  return (await withPendingRefund(db, [id])).has(id);
}

/** A member's newest package that stands, or that waits for approval. */
export function latestPackageOf(db: Db, memberId: number): Promise<Order | undefined> {
  return allOrders(db)
    .where('memberId', '=', memberId)
    .where('kind', '<>', 'repeat')
    .where('status', 'not in', ['cancelled', 'refunded'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}
