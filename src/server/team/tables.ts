import type { Hundredths } from '../../contract/amount.ts';
import type { Day } from '../time/days.ts';
import type { Tree } from '../trees/links.ts';
import type { ArrayName } from './index/buildIndex.ts';

/** All are derived from `members` and `volumes`, and `indexTeams` writes them anew. */
export interface TeamTables {
  /** Packed 32-bit integers. */
  teamArrays: { tree: Tree; name: ArrayName; numbers: Uint8Array };
  /** Who has joined or moved since the arrays were written. */
  teamArrivals: {
    tree: Tree;
    memberId: number;
    /** 0 for the first member. */
    aboveId: number;
    /** The rank of her nearest ancestor who is no arrival, or -1. */
    anchor: number;
    depth: number;
    /** The rank that the arrays still give her, if she has moved. */
    leftRank: number | null;
  };
  /** At most one row: packed 64-bit running sums, by rank, of the PV that waited after a close. */
  waitingSums: { closedDay: Day | null; sums: Uint8Array };
  waitingChanges: { anchor: number; pv: Hundredths };
}
