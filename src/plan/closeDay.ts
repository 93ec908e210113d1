import type { Hundredths } from '../contract/amount.ts';
import type { Books } from './Books.ts';
import { inSameMonth, isMonthEnd, isYearEnd, type Day } from './calendar.ts';
import type { Layer } from './Layers.ts';
import type { Line } from './Line.ts';
import type { MemberId } from './Members.ts';
import type { Business, Order } from './Order.ts';
import { inStrides, type Pausing } from './Pausing.ts';
import { drawOnFund, type FundDay } from './steps/drawOnFund.ts';
import { fillLayers } from './steps/fillLayers.ts';
import { leaderLines } from './steps/leaderLines.ts';
import { orderLines } from './steps/orderLines.ts';
import { pair } from './steps/pair.ts';
import { payOut, type Payout } from './steps/payOut.ts';
import { reversals } from './steps/reversals.ts';
import { rollUp, type Volumes } from './steps/rollUp.ts';
import { shareWelfare, type WelfarePool } from './steps/shareWelfare.ts';

export interface ClosedDay {
  day: Day;
  /** Only orders with PV are counted. */
  orders: number;
  refunds: number;
  pv: Hundredths;
  refundedPv: Hundredths;
  /** The month's net PV so far. */
  monthPv: Hundredths;
  fund: FundDay;
  lines: Line[];
  /** One for each member who has a line. */
  payouts: Payout[];
  volumes: Volumes;
  /** The layers that were opened or completed. */
  layers: Layer[];
  /** Empty but on a month's last day. */
  pools: WelfarePool[];
}

/** Closes one day, and leaves the books as the next day finds them. Every day must be closed. */
export function* closeDay(books: Books, business: Business): Pausing<ClosedDay> {
  const { day } = business;
  const orders = business.orders.filter(({ pv }) => pv > 0n);
  const refunds = business.refunds.filter(({ order }) => order.pv > 0n);
  const lines: Line[] = [];
  const claims: Line[] = [];
  const layers = new Set<Layer>();
  const bought = new Map<MemberId, Hundredths>();

  // 1. Orders
  yield* inStrides(orders, (order) => {
    append(lines, orderLines(books, day, order));
    if (order.kind === 'package') append(claims, fillLayers(books, order, layers));
    addUp(bought, order.buyer, order.pv);
    countInMonth(books, order, 1);
  });

  // 2. Refunds
  yield* inStrides(refunds, (refund) => {
    append(lines, reversals(refund));
    addUp(bought, refund.order.buyer, -refund.order.pv);
    if (inSameMonth(refund.countedOn, day)) countInMonth(books, refund.order, -1);
  });
  const volumes = yield* rollUp(books.members, bought);

  // 3. Pairing
  yield* inStrides(whoMayPair(books, volumes), (member) => {
    const claim = pair(books, member);
    if (claim) claims.push(claim);
  });

  // 4. The fund
  const [pv, refundedPv] = [pvOf(orders), pvOf(refunds.map(({ order }) => order))];
  const fund = drawOnFund(books, pv - refundedPv, claims);
  append(lines, claims);

  // 5. Leaders
  yield* inStrides(claims, (claim) => {
    if (claim.award === 'pairing') append(lines, leaderLines(books, claim));
  });

  // 6. Welfare
  const monthPv = (books.monthPv += pv - refundedPv);
  const welfare = isMonthEnd(day) ? shareWelfare(books) : { pools: [], lines: [] };
  append(lines, welfare.lines);

  // 7. Payouts
  const awarded = new Map<MemberId, Hundredths>();
  const payouts: Payout[] = [];
  yield* inStrides(lines, ({ member, amount }) => addUp(awarded, member, amount));
  yield* inStrides(awarded, ([member, sum]) => payouts.push(payOut(books, member, sum)));

  turnCalendar(books, day);
  return {
    ...{ day, orders: orders.length, refunds: refunds.length, pv, refundedPv, monthPv, fund },
    ...{ lines, payouts, volumes, layers: [...layers], pools: welfare.pools },
  };
}

/** Everybody else had nothing left to match at the last close, on the same terms. */
function whoMayPair(books: Books, volumes: Volumes): Iterable<MemberId> {
  const changed = books.takeChanged();
  return changed === 'everybody'
    ? books.members.columns.level.keys()
    : volumes.members.concat(changed);
}

function countInMonth({ members }: Books, { buyer }: Order, change: number): void {
  const { monthOrders } = members.columns;
  monthOrders[buyer] = (monthOrders[buyer] ?? 0) + change;
}

function turnCalendar(books: Books, day: Day): void {
  const { monthOrders, yearGross, priorYearGross } = books.members.columns;
  if (isMonthEnd(day)) {
    books.monthPv = 0n;
    monthOrders.fill(0);
  }
  if (isYearEnd(day)) {
    priorYearGross.set(yearGross);
    yearGross.fill(0n);
  }
}

function pvOf(orders: readonly Order[]): Hundredths {
  return orders.reduce((sum, { pv }) => sum + pv, 0n);
}

function addUp(sums: Map<MemberId, Hundredths>, member: MemberId, amount: Hundredths): void {
  sums.set(member, (sums.get(member) ?? 0n) + amount);
}

/** `push(...more)` would overflow the stack on a large day. */
function append(lines: Line[], more: readonly Line[]): void {
  for (const line of more) lines.push(line);
}
