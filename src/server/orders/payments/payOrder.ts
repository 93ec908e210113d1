import type { Context } from '../../Context.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { lockBalances } from '../../ledger/lockBalances.ts';
import { moveOrder, requireMove } from '../moveOrder.ts';
import type { Order } from '../tables.ts';
import { postForOrder } from './postForOrder.ts';
import { recordPayment } from './recordPayment.ts';
import { byKind, splitPayment, type Method } from './splitPayment.ts';

/** An order's time is up by the clock, whether or not the sweep has cancelled it yet. */
export function hasExpired({ status, expiresAt, cancelCause }: Order, now: Date): boolean {
  return (
    cancelCause === 'expired' || (status === 'unpaid' && expiresAt !== null && expiresAt <= now)
  );
}

export function requirePayable(order: Order, now: Date): void {
  if (hasExpired(order, now)) throw Refusal.of('errors.orderExpired');
  requireMove(order, 'pay');
}

/** Pays a locked order from its payer's points. */
export async function payOrder(context: Context, order: Order, method: Method): Promise<void> {
  requirePayable(order, context.now);
  const split = splitPayment(order, method);
  // The contract's rules have passed this method, so the product has changed since.
  if (!split) throw Refusal.of('errors.priceChanged');
  // Bundled points are a second posting.
  if (order.bundledVoucher + order.bundledAdvertising > 0n) {
    await lockBalances(context.db, [order.memberId, order.payerId]);
  }
  await postForOrder(context, order, 'purchase', byKind(split));
  await moveOrder(context, order, 'pay', { payFailure: null });
  await recordPayment(context, order, split);
}
