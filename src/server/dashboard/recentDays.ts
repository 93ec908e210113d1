import type { Range } from '../reports/Extent.ts';
import { addDays, type Day } from '../time/days.ts';

/** The 30 days that end with this one. The text `dashboard.thirtyDays` names that number. */
export function recentDays(to: Day): Range {
  return { from: addDays(to, -29), to };
}
