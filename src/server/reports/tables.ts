import type { Generated, JSONColumnType } from 'kysely';
import type { Day } from '../time/days.ts';
import type { Leader } from './ranking/rankMembers.ts';

export interface ReportTables {
  /** The latest rankings that were asked for. Their days are closed, so they never go stale. */
  rankings: {
    id: Generated<bigint>;
    firstDay: Day;
    lastDay: Day;
    leaders: JSONColumnType<Leader[]>;
  };
}
