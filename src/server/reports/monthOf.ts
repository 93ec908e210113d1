import type { Day } from '../time/days.ts';

/** A month goes by its first day. */
export function monthOf(day: Day): Day {
  return `${day.slice(0, 'yyyy-MM'.length)}-01`;
}
