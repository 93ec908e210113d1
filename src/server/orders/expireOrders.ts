import type { Context } from '../Context.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { cancelOrder } from './moveOrder.ts';
import { allOrders } from './queries.ts';

/**
 * Cancels the orders that were not paid in time, and says how many. Each has a transaction of its
 * own, and one that another server or a payment has locked is left to them.
 */
export async function expireOrders(context: Context, stopping?: AbortSignal): Promise<number> {
  let count = 0;
  while (!stopping?.aborted && (await expireOne(context))) count += 1;
  return count;
}

function expireOne(context: Context): Promise<boolean> {
  return inTransaction(context.db, async (db) => {
    const order = await allOrders(db)
      .where('status', '=', 'unpaid')
      .where('expiresAt', '<=', context.now)
      .orderBy('expiresAt')
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (order) await cancelOrder({ ...context, db }, order, 'expired');
    return order !== undefined;
  });
}
