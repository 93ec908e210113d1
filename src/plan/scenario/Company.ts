import { toHundredths } from '../../contract/amount.ts';
import { Books, type Placement } from '../Books.ts';
import type { Day } from '../calendar.ts';
import { closeDay, type ClosedDay } from '../closeDay.ts';
import type { MemberId } from '../Members.ts';
import { withoutPause } from '../Pausing.ts';
import { toPlan } from '../Plan.ts';
import type { PlanSettings } from '../PlanSettings.ts';
import { POSITIONS } from '../Position.ts';
import type { Fields } from './Fields.ts';
import { OrderBook } from './OrderBook.ts';
import { readOpening } from './readOpening.ts';
import { Roster } from './Roster.ts';
import { ScenarioError } from './ScenarioError.ts';

const TYPES = ['join', 'move', 'order', 'refund', 'set', 'plan'] as const;

/** The company of a scenario. It checks each event before its books take it. */
export class Company {
  readonly roster = new Roster();
  readonly #books: Books;
  readonly #orders: OrderBook;

  constructor(plan: PlanSettings, everRefunded: ReadonlySet<unknown>) {
    this.#books = new Books(toPlan(plan, 1));
    this.#orders = new OrderBook(everRefunded);
  }

  take(day: Day, event: Fields): void {
    switch (event.oneOf('type', TYPES)) {
      case 'join':
        return this.#join(event);
      case 'move':
        return this.#move(event);
      case 'order':
        return this.#order(day, event);
      case 'refund':
        return this.#orders.refund(day, event.id('order'));
      case 'set':
        return this.#set(event);
      case 'plan':
        return this.#changePlan(event.plan('plan'));
    }
  }

  close(day: Day): ClosedDay {
    const closed = withoutPause(closeDay(this.#books, this.#orders.takeBusiness(day)));
    this.#orders.remember(closed.lines);
    return closed;
  }

  #join(event: Fields): void {
    const isFirst = !event.has('sponsor') && !event.has('parent') && !event.has('position');
    if (isFirst && !this.roster.isEmpty) throw new ScenarioError('there is a first member already');
    const under = isFirst
      ? undefined
      : { sponsor: this.#member(event, 'sponsor'), ...this.#placement(event) };
    const level = this.#level(event);
    const opening = event.has('opening') ? readOpening(event.object('opening')) : undefined;
    const member = this.roster.add(event.id('member'));
    if (under) this.roster.take(under);
    this.#books.join(member, { level, under, opening });
  }

  #move(event: Fields): void {
    const { members } = this.#books;
    const member = this.#member(event, 'member');
    const placement = this.#placement(event);
    const refuse = (cause: string): never => {
      throw new ScenarioError(`"${event.id('member')}" cannot move: ${cause}`);
    };
    if (placement.parent === member) refuse('she would be her own parent');
    if (this.roster.hasAnybodyUnder(member)) refuse('somebody is placed under her');
    if (this.#orders.hasOrdered(member)) refuse('she has an order');
    this.roster.free(members.parentOf(member), members.areaOf(member));
    this.roster.take(placement);
    this.#books.move(member, placement);
  }

  #order(day: Day, event: Fields): void {
    this.#orders.add(day, event.id('order'), {
      buyer: this.#member(event, 'member'),
      kind: event.oneOf('kind', ['package', 'repeat'] as const),
      pv: toHundredths(event.amount('pv')),
      center: event.has('center') ? this.#member(event, 'center') : null,
    });
  }

  #set(event: Fields): void {
    const member = this.#member(event, 'member');
    const level = event.has('level') ? this.#level(event) : undefined;
    const isActive = event.has('active') ? event.oneOf('active', [true, false]) : undefined;
    if (level === undefined && isActive === undefined) {
      throw new ScenarioError('it needs "level" or "active"');
    }
    this.#books.set(member, { level, isActive });
  }

  #changePlan(settings: PlanSettings): void {
    const plan = toPlan(settings, this.#books.plan.version + 1);
    const lost = this.#books.members.levelsInUse().find((level) => !plan.levels.has(level));
    if (lost !== undefined)
      throw new ScenarioError(`the plan lacks level "${lost}", which is in use`);
    this.#books.changePlan(plan);
  }

  #member(event: Fields, field: string): MemberId {
    return this.roster.idOf(event.id(field));
  }

  #placement(event: Fields): Placement {
    return { parent: this.#member(event, 'parent'), position: event.oneOf('position', POSITIONS) };
  }

  #level(event: Fields): string {
    const level = event.id('level');
    if (!this.#books.plan.levels.has(level)) throw new ScenarioError(`unknown level "${level}"`);
    return level;
  }
}
