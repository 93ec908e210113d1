import type { JSONColumnType } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { PlanSettings } from '../../plan/PlanSettings.ts';
import type { Names } from '../text/Names.ts';
import type { Day } from '../time/days.ts';

/** What a plan's levels are called, by their IDs. */
export type PlanNames = Record<'levels' | 'welfareLevels', Record<string, Names>>;

/** All that a version fixes, and that the draft can change. */
export interface PlanContent {
  plan: PlanSettings;
  names: PlanNames;
  pvRatio: string;
}

export interface AwardTables {
  planVersions: {
    version: number;
    startsOn: Day;
    plan: JSONColumnType<PlanSettings>;
    names: JSONColumnType<PlanNames>;
    /** The percentage of its price that a new product gets as PV. */
    pvRatio: string;
    /** Null for the version that Rattan comes with. */
    publishedAt: Date | null;
    publishedBy: number | null;
  };
  /** Its one row outlives each draft, so that no revision is used twice. */
  planDraft: {
    revision: number;
    /** Null while there is no draft. */
    content: JSONColumnType<PlanContent | null, string | null, string | null>;
    changedAt: Date | null;
    changedBy: number | null;
  };
  /** Reversed awards that a member's later ones have not yet made up for. */
  debts: { memberId: number; amount: Hundredths };
}
