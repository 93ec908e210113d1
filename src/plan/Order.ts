import type { Hundredths } from '../contract/amount.ts';
import type { Day } from './calendar.ts';
import type { Line } from './Line.ts';
import type { MemberId } from './Members.ts';

export interface Order {
  id: number;
  buyer: MemberId;
  kind: 'package' | 'repeat';
  pv: Hundredths;
  center: MemberId | null;
}

/** The buy-back of an order that counted on an earlier day. */
export interface Refund {
  order: Order;
  countedOn: Day;
  /** The lines that name the order. */
  lines: readonly Line[];
}

/** What a close takes in. An order that was refunded before it could count is in neither list. */
export interface Business {
  day: Day;
  /** In the order paid. */
  orders: readonly Order[];
  refunds: readonly Refund[];
}
