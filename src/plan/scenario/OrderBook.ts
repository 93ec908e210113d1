import type { Day } from '../calendar.ts';
import type { Line } from '../Line.ts';
import type { MemberId } from '../Members.ts';
import type { Business, Order, Refund } from '../Order.ts';
import { ScenarioError } from './ScenarioError.ts';

interface Entry {
  order: Order;
  countedOn: Day;
  isRefunded: boolean;
}

/** A scenario's orders by name, and the business that they make for the open day. */
export class OrderBook {
  readonly #entries = new Map<string, Entry>();
  readonly #ordersOf = new Map<MemberId, number>();
  readonly #everRefunded: ReadonlySet<unknown>;
  /** Only for orders that will be refunded, so that a long history stays small. */
  readonly #linesOf = new Map<number | undefined, Line[]>();
  #today: Entry[] = [];
  #refunds: Refund[] = [];

  constructor(everRefunded: ReadonlySet<unknown>) {
    this.#everRefunded = everRefunded;
  }

  add(day: Day, name: string, details: Omit<Order, 'id'>): void {
    if (this.#entries.has(name)) throw new ScenarioError(`order "${name}" exists already`);
    const order = { id: this.#entries.size, ...details };
    const entry = { order, countedOn: day, isRefunded: false };
    this.#entries.set(name, entry);
    this.#today.push(entry);
    this.#count(order, 1);
    if (this.#everRefunded.has(name)) this.#linesOf.set(order.id, []);
  }

  refund(day: Day, name: string): void {
    const entry = this.#entries.get(name);
    if (!entry) throw new ScenarioError(`unknown order "${name}"`);
    if (entry.isRefunded) throw new ScenarioError(`order "${name}" has been refunded already`);
    entry.isRefunded = true;
    const { order, countedOn } = entry;
    if (countedOn === day) this.#count(order, -1);
    else this.#refunds.push({ order, countedOn, lines: this.#linesOf.get(order.id) ?? [] });
    this.#linesOf.delete(order.id);
  }

  /** An order with no PV is none, and neither is one that was refunded on its own day. */
  hasOrdered(member: MemberId): boolean {
    return (this.#ordersOf.get(member) ?? 0) > 0;
  }

  takeBusiness(day: Day): Business {
    const orders = this.#today.filter(({ isRefunded }) => !isRefunded).map(({ order }) => order);
    const refunds = this.#refunds;
    [this.#today, this.#refunds] = [[], []];
    return { day, orders, refunds };
  }

  remember(lines: readonly Line[]): void {
    for (const line of lines) this.#linesOf.get(line.order)?.push(line);
  }

  #count({ buyer, pv }: Order, change: number): void {
    if (pv > 0n) this.#ordersOf.set(buyer, (this.#ordersOf.get(buyer) ?? 0) + change);
  }
}
