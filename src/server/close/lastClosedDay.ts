import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';

/** Null until the first close. */
export async function lastClosedDay(db: Db): Promise<Day | null> {
  const { day } = await db
    .selectFrom('closes')
    .select(({ fn }) => fn.max<Day | null>('day').as('day'))
    .executeTakeFirstOrThrow();
  return day;
}
