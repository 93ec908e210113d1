import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';

/** The day after the last close, or the day on which the first member joined. It may not be over. */
export async function nextDayToClose(db: Db): Promise<Day | null> {
  const { day } = await db
    .selectNoFrom(
      sql<Day | null>`coalesce(
        (select max(day) + 1 from closes), (select min(day) from member_events)
      )`.as('day'),
    )
    .executeTakeFirstOrThrow();
  return day;
}
