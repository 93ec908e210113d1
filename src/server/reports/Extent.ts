import type { Day } from '../time/days.ts';

/** Both days are included. */
export interface Range {
  from: Day;
  to: Day;
}

/** What figures are read for: one member, or without her the whole company. */
export interface Extent extends Range {
  memberId?: number | undefined;
}
