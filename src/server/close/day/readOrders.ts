import type { Order, Refund } from '../../../plan/Order.ts';
import type { Db } from '../../db/Db.ts';
import type { Day } from '../../time/days.ts';

const ORDER = ['id', 'memberId as buyer', 'kind', 'pv', 'centerId as center'] as const;

/** The orders that count on a day, in the order paid. */
export function readOrders(db: Db, day: Day): Promise<Order[]> {
  return db.selectFrom('volumes').select(ORDER).where('countsOn', '=', day).orderBy('id').execute();
}

/** The orders that counted earlier and were bought back on a day. */
export async function readBuyBacks(db: Db, day: Day): Promise<Omit<Refund, 'lines'>[]> {
  const orders = await db
    .selectFrom('volumes')
    .select([...ORDER, 'countsOn'])
    .where('refundedOn', '=', day)
    .where('countsOn', 'is not', null)
    .$narrowType<{ countsOn: Day }>()
    .orderBy('id')
    .execute();
  return orders.map(({ countsOn, ...order }) => ({ order, countedOn: countsOn }));
}
