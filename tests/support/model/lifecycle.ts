// What happens to an order in the model, from its placing to its refund.
import type { PointKind } from '../../../src/server/ledger/accounts.ts';
import { add, applicationsOf, DAY, dayOf, isPending, MALL_SETTINGS, share } from './Books.ts';
import type { Books, Order, Points } from './Books.ts';

export const isPaid = ({ status }: Order) => ['toShip', 'toReceive', 'received'].includes(status);

export const isBeingRefunded = (books: Books, order?: Order) =>
  applicationsOf(books, 'refund').some((one) => isPending(one) && one.orderId === order?.id);

export const latestPackageOf = (books: Books, no: string) =>
  [...books.orders.values()].findLast(
    (order) =>
      order.member === no && order.levels && (isPaid(order) || order.status === 'awaitingApproval'),
  );

export function place(books: Books, details: Omit<Order, 'holdsStock'>) {
  const order: Order = { ...details, holdsStock: true };
  books.orders.set(order.id, order);
  for (const line of order.lines) books.products.get(line.variantId)!.stock -= line.quantity;
  return order;
}

export function restock(books: Books, order: Order) {
  order.holdsStock = false;
  for (const line of order.lines) books.products.get(line.variantId)!.stock += line.quantity;
}

export function cancel(books: Books, order: Order) {
  order.status = 'cancelled';
  restock(books, order);
}

export function pay(books: Books, order: Order, kind: PointKind, parts: Points) {
  const today = dayOf(books.now);
  const member = books.members.get(order.member)!;
  const windowEndsOn = endOfWindow(today);
  order.payment = { kind, parts, windowEndsOn, buyBackEndsOn: endOfBuyBack(today) };
  order.status = 'toShip';
  order.countsOn = windowEndsOn;
  add(books.members.get(order.payer)!, parts, -1);
  add(member, order.bundle);
  if (order.levels) member.level = order.levels.to;
}

export function refund(books: Books, order: Order, rate: number) {
  const { kind, parts } = order.payment!;
  const member = books.members.get(order.member)!;
  const due = new Map(
    ([kind, 'voucher', 'advertising'] as const).map((one) => [one, share(parts[one] ?? 0, rate)]),
  );
  /** Gives what is left to deduct. */
  function deduct(from: PointKind, amount: number) {
    const left = due.get(from)! - amount;
    due.set(from, Math.max(left, 0));
    return Math.max(-left, 0);
  }

  let spent = 0;
  for (const bundled of ['voucher', 'advertising'] as const) {
    const taken = Math.min(order.bundle[bundled]!, member.points[bundled]);
    member.points[bundled] -= taken;
    spent += deduct(bundled, order.bundle[bundled]! - taken);
  }
  for (const from of due.keys()) spent = deduct(from, spent);
  add(books.members.get(order.payer)!, Object.fromEntries(due));

  order.status = 'refunded';
  if (!order.isShipped) restock(books, order);
  if (order.levels) member.level = order.levels.from;
}

function endOfWindow(today: number) {
  const following = Array.from({ length: 30 }, (_, index) => today + 1 + index);
  const working = following.filter((day) => new Date(day * DAY).getUTCDay() % 6 !== 0);
  return working[MALL_SETTINGS.refundWindow - 1]!;
}

function endOfBuyBack(today: number) {
  const date = new Date(today * DAY);
  const dayOfMonth = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + MALL_SETTINGS.buyBackMonths);
  if (date.getUTCDate() !== dayOfMonth) date.setUTCDate(0);
  return +date / DAY;
}
