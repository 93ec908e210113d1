import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';

/** The ID of a member's welfare level in the last closed month. `levelNames` can name it. */
export async function welfareLevelOf(db: Db, memberId: number): Promise<string | null> {
  const lastMonthEnd = sql<Day>`(
    select date_trunc('month', (max(day) + 1)::timestamp)::date - 1 from closes
  )`;
  const holder = await db
    .selectFrom('welfareHolders')
    .select('level')
    .where('memberId', '=', memberId)
    .where('day', '=', lastMonthEnd)
    .executeTakeFirst();
  return holder?.level ?? null;
}
