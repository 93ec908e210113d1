import { sql, type Expression, type SqlBool } from 'kysely';
import { DAY, HOUR, later } from './Clock.ts';

/** A calendar day in Kuala Lumpur, as `yyyy-MM-dd`. */
export type Day = string;

/** Malaysia has kept UTC+8 all year since 1982. */
const OFFSET = 8 * HOUR;

export function dayOf(instant: Date): Day {
  return later(instant, OFFSET).toISOString().slice(0, 10);
}

export function startOf(day: Day): Date {
  return later(new Date(`${day}T00:00:00Z`), -OFFSET);
}

export function addDays(day: Day, days: number): Day {
  return dayOf(later(startOf(day), days * DAY));
}

/** Whether a column's instant falls on the days `from` to `to`. Either end may be open. */
export function withinDays(
  instant: Expression<Date>,
  { from, to }: { from?: Day; to?: Day },
): Expression<SqlBool> {
  const isLateEnough = from === undefined ? sql`true` : sql`${instant} >= ${startOf(from)}`;
  const isEarlyEnough = to === undefined ? sql`true` : sql`${instant} < ${later(startOf(to), DAY)}`;
  return sql<SqlBool>`(${isLateEnough} and ${isEarlyEnough})`;
}
