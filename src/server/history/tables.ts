import type { Generated, JSONColumnType } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Opening } from '../../plan/Opening.ts';
import type { Position } from '../../plan/Position.ts';
import type { Day } from '../time/days.ts';

export interface HistoryTables {
  openDay: { day: Day };
  /** Replayed in the order of `day`, then `id`. */
  memberEvents: {
    id: Generated<bigint>;
    day: Day;
    type: 'join' | 'move' | 'set';
    memberId: number;
    sponsorId: number | null;
    parentId: number | null;
    position: Position | null;
    level: string | null;
    isActive: boolean | null;
    opening: JSONColumnType<Opening | null, string | undefined>;
    /** On a level that a close has set: the package, or 0 if the plan had dropped her level. */
    volumeId: number | null;
  };
  /** Each paid order as the plan sees it, in the order paid. */
  volumes: {
    id: Generated<number>;
    orderNo: string;
    /** Whose order it is. Somebody else may have paid for it. */
    memberId: number;
    kind: 'package' | 'repeat';
    pv: Hundredths;
    centerId: number | null;
    /** A package's level, which counts from the same day. */
    level: string | null;
    paidAt: Date;
    windowEndsOn: Day;
    /** Null while a refund is pending, and for good once it was refunded in time. */
    countsOn: Day | null;
    /** With `countsOn`, the day of a buy-back. */
    refundedOn: Day | null;
  };
}
