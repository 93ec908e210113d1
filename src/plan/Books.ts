import { toHundredths, type Hundredths } from '../contract/amount.ts';
import { Layers } from './Layers.ts';
import { Members, NOBODY, type MemberId } from './Members.ts';
import type { Opening } from './Opening.ts';
import type { Level, Plan } from './Plan.ts';
import { POSITIONS, type Position } from './Position.ts';

export interface Placement {
  parent: MemberId;
  position: Position;
}

export interface Newcomer {
  level: string;
  /** Missing for the first member. */
  under?: Placement & { sponsor: MemberId };
  opening?: Opening;
}

/** Everything that one close leaves for the next, and the changes that come between two. */
export class Books {
  readonly members: Members;
  readonly layers = new Layers();
  /** Only of those who owe something. */
  readonly debts = new Map<MemberId, Hundredths>();
  fund: Hundredths = 0n;
  /** The net PV of this month's closed days. */
  monthPv: Hundredths = 0n;
  #plan: Plan;
  #changed: Set<MemberId> | 'everybody' = 'everybody';

  constructor(plan: Plan, members = new Members()) {
    this.#plan = plan;
    this.members = members;
  }

  get plan(): Plan {
    return this.#plan;
  }

  changePlan(plan: Plan): void {
    this.#plan = plan;
    this.#changed = 'everybody';
  }

  join(member: MemberId, { level, under, opening }: Newcomer): void {
    if (member === NOBODY || this.members.has(member)) throw new Error('a member joins once');
    this.members.makeRoom(member);
    this.members.setLevel(member, level);
    this.members.columns.isActive[member] = 1;
    if (under) {
      this.members.columns.sponsor[member] = under.sponsor;
      this.move(member, under);
    }
    if (opening) this.#open(member, opening);
  }

  move(member: MemberId, { parent, position }: Placement): void {
    this.members.columns.parent[member] = parent;
    this.members.columns.area[member] = POSITIONS.indexOf(position);
  }

  set(member: MemberId, { level, isActive }: { level?: string; isActive?: boolean }): void {
    if (level !== undefined) this.members.setLevel(member, level);
    if (isActive !== undefined) this.members.columns.isActive[member] = Number(isActive);
    this.#noteChange(member);
  }

  /** The terms that a member earns by. An inactive one has none, and neither has `NOBODY`. */
  termsOf(member: MemberId): Level | undefined {
    if (!this.members.isActive(member)) return undefined;
    const level = this.#plan.levels.get(this.members.levelOf(member));
    if (!level) throw new Error('the plan lacks a level that is in use');
    return level;
  }

  /** Whose terms or carries have changed since this was last asked, other than by a close. */
  takeChanged(): MemberId[] | 'everybody' {
    const changed = this.#changed;
    this.#changed = new Set();
    return changed === 'everybody' ? changed : [...changed];
  }

  #open(member: MemberId, { carry, layersDone, priorYearGross, yearGross }: Opening): void {
    const { columns } = this.members;
    for (const [area, position] of POSITIONS.entries()) {
      this.members.addCarry(member, area, amountOf(carry?.[position]));
    }
    // No tree is deeper than this, and the column holds no more.
    columns.layersDone[member] = Math.min(layersDone ?? 0, 2 ** 31 - 1);
    columns.priorYearGross[member] = amountOf(priorYearGross);
    columns.yearGross[member] = amountOf(yearGross);
    this.#noteChange(member);
  }

  #noteChange(member: MemberId): void {
    if (this.#changed !== 'everybody') this.#changed.add(member);
  }
}

function amountOf(points: number | undefined): Hundredths {
  return points ? toHundredths(points) : 0n;
}
