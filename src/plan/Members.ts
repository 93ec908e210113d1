import type { Hundredths } from '../contract/amount.ts';
import type { PerArea } from './Line.ts';

/** A member's place in the columns, from 1. There may be gaps. */
export type MemberId = number;

/** The sponsor and parent of the first member. */
export const NOBODY: MemberId = 0;

/** An index into `POSITIONS`. */
export type Area = number;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Columns` is read from it
function emptyColumns(room: number) {
  return {
    sponsor: new Int32Array(room),
    parent: new Int32Array(room),
    area: new Uint8Array(room),
    /** Her level's place in `levels`, from 1. Zero where there is no member. */
    level: new Int32Array(room),
    isActive: new Uint8Array(room),
    layersDone: new Int32Array(room),
    /** Her orders that counted in this month and are not refunded. */
    monthOrders: new Int32Array(room),
    yearGross: new BigInt64Array(room),
    priorYearGross: new BigInt64Array(room),
    /** These two hold three amounts for each member, one for each area. */
    carry: new BigInt64Array(room * 3),
    totalVolume: new BigInt64Array(room * 3),
  };
}

export type Columns = ReturnType<typeof emptyColumns>;

export interface LevelCount {
  id: string;
  members: number;
}

/** What the plan knows of everybody, in typed columns: a million objects would be slow and large. */
export class Members {
  columns: Columns;
  /** Every level that anybody has had. */
  readonly levels: LevelCount[];

  constructor(room = 1, levels: LevelCount[] = []) {
    this.columns = emptyColumns(room);
    this.levels = levels;
  }

  /** Every ID is below this. */
  get room(): number {
    return this.columns.level.length;
  }

  /** Makes the columns long enough for an ID. They grow by a quarter, so copying stays linear. */
  makeRoom(member: MemberId): void {
    if (member < this.room) return;
    const wider = emptyColumns(Math.max(member + 1, Math.ceil(this.room * 1.25)));
    for (const name of Object.keys(wider) as (keyof Columns)[]) {
      new Uint8Array(wider[name].buffer).set(new Uint8Array(this.columns[name].buffer));
    }
    this.columns = wider;
  }

  has(member: MemberId): boolean {
    return (this.columns.level[member] ?? 0) > 0;
  }

  sponsorOf(member: MemberId): MemberId {
    return this.columns.sponsor[member] ?? NOBODY;
  }

  parentOf(member: MemberId): MemberId {
    return this.columns.parent[member] ?? NOBODY;
  }

  /** The area of her parent that she heads. */
  areaOf(member: MemberId): Area {
    return this.columns.area[member] ?? 0;
  }

  isActive(member: MemberId): boolean {
    return this.columns.isActive[member] === 1;
  }

  levelOf(member: MemberId): string {
    const level = this.#levelCountOf(member);
    if (!level) throw new Error('only a member has a level');
    return level.id;
  }

  setLevel(member: MemberId, id: string): void {
    const before = this.#levelCountOf(member);
    if (before) before.members -= 1;
    const after = this.levels.find((level) => level.id === id) ?? { id, members: 0 };
    if (!this.levels.includes(after)) this.levels.push(after);
    after.members += 1;
    this.columns.level[member] = this.levels.indexOf(after) + 1;
  }

  levelsInUse(): string[] {
    return this.levels.filter(({ members }) => members > 0).map(({ id }) => id);
  }

  carriesOf(member: MemberId): PerArea {
    const { carry } = this.columns;
    return [carry[member * 3] ?? 0n, carry[member * 3 + 1] ?? 0n, carry[member * 3 + 2] ?? 0n];
  }

  addCarry(member: MemberId, area: Area, amount: Hundredths): void {
    addTo(this.columns.carry, member * 3 + area, amount);
  }

  #levelCountOf(member: MemberId): LevelCount | undefined {
    return this.has(member) ? this.levels[(this.columns.level[member] ?? 0) - 1] : undefined;
  }
}

/** Adds to a cell, which would wrap around without a word if the sum did not fit. */
export function addTo(column: BigInt64Array, index: number, amount: Hundredths): void {
  const sum = (column[index] ?? 0n) + amount;
  if (BigInt.asIntN(64, sum) !== sum) throw new RangeError('an amount has outgrown 64 bits');
  column[index] = sum;
}
