import { DAY, later } from '../time/Clock.ts';
import { addDays, dayOf, startOf } from '../time/days.ts';

/** An hour of an earlier day. Today's hours are shorter, so that its 24th ends now. */
export function instantOf(now: Date, daysAgo: number, hour: number): Date {
  const start = startOf(addDays(dayOf(now), -daysAgo));
  const length = Math.min(DAY, now.getTime() - start.getTime());
  return later(start, Math.floor((length * hour) / 24));
}
