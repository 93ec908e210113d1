import type { Generated, JSONColumnType } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Award } from '../../plan/Award.ts';
import type { Position } from '../../plan/Position.ts';
import type { Day } from '../time/days.ts';
import type { CloseStep } from './CloseStep.ts';

type PerArea<Name extends string> = Record<`${Name}${Capitalize<Position>}`, Hundredths>;

/** Every `rate` here is in hundredths of a percent. */
export interface CloseTables {
  /** One row for each closed day, quiet ones too. */
  closes: {
    day: Day;
    planVersion: number;
    closedAt: Date;
    /** Null for a close that ran by itself. */
    closedBy: number | null;
    orders: number;
    refunds: number;
    pv: Hundredths;
    refundedPv: Hundredths;
    /** The net PV of the month, up to and including this day. */
    monthPv: Hundredths;
    fundAdded: Hundredths;
    /** Where more was claimed than was available, each claim was cut in that ratio. */
    fundAvailable: Hundredths;
    fundClaimed: Hundredths;
    fundPaid: Hundredths;
    /** As it stands after the close. */
    fund: Hundredths;
    /** The sum of the day's lines. Debts make it differ from `gross`. */
    awarded: Hundredths;
    payees: number;
    gross: Hundredths;
    tax: Hundredths;
    repeat: Hundredths;
    bonus: Hundredths;
    /** How many earn by each level, in the order in which `bookPages` numbers them. */
    levels: JSONColumnType<{ id: string; members: number }[]>;
  };
  /** `Line` in the plan says what each fact means for each award. */
  awardLines: {
    id: Generated<bigint>;
    day: Day;
    memberId: number;
    award: Award;
    amount: Hundredths;
    base: Hundredths;
    rate: number;
    planVersion: number;
    volumeId: number | null;
    sourceId: number | null;
    depth: number | null;
    claimed: Hundredths | null;
    cap: Hundredths | null;
    carryLeft: Hundredths | null;
    carryRight: Hundredths | null;
    carryThird: Hundredths | null;
    firstVolumeId: number | null;
    reverses: bigint | null;
  };
  /** The sum of everybody's lines of one day and award. `reversed` is the reversals among them. */
  awardDays: { day: Day; award: Award; amount: Hundredths; reversed: Hundredths };
  /** One row for each member and day with a line. */
  awardPayouts: {
    memberId: number;
    day: Day;
    /** The sum of her lines. Before the close she owed `awarded - gross + owed`. */
    awarded: Hundredths;
    gross: Hundredths;
    tax: Hundredths;
    repeat: Hundredths;
    bonus: Hundredths;
    /** After the close. */
    owed: Hundredths;
  };
  /**
   * One row for each member and day on which her areas changed: the day's net volume, the carry
   * after pairing, and all net volume so far. Her latest row is how they stand.
   */
  areaDays: { memberId: number; day: Day } & PerArea<'volume' | 'carry' | 'total'>;
  /** `day` is the month's last. */
  welfarePools: {
    day: Day;
    level: string;
    rate: number;
    minDirects: number;
    pool: Hundredths;
    holders: number;
    share: Hundredths;
  };
  welfareHolders: { memberId: number; day: Day; level: string; directs: number };
  /** The first package seen at each layer under a member. `area` is an index into `POSITIONS`. */
  layers: {
    memberId: number;
    depth: number;
    area: number;
    pv: Hundredths;
    volumeId: number;
    isComplete: boolean;
  };
  /** The plan's columns of members as the last close left them, cut into pages. */
  bookPages: { name: string; page: number; bytes: Uint8Array };
  /** Its one row is how servers tell each other of a close that is wanted, running or failed. */
  closeStatus: {
    requestedAt: Date | null;
    requestedBy: number | null;
    step: CloseStep | null;
    failedAt: Date | null;
    failure: string | null;
  };
}
