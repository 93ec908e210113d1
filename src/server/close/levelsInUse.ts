import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';

/** The levels that anybody is shown with, earns by, or will earn by once her package counts. */
export async function levelsInUse(db: Db): Promise<string[]> {
  const { rows } = await sql<{ level: string }>`
    select level from members
    union
    select level from (
      select distinct on (member_id) level from member_events where level is not null
      order by member_id desc, day desc, id desc
    ) as earning
    union
    select level from volumes
    where kind = 'package' and refunded_on is null
      and (counts_on is null or counts_on > coalesce((select max(day) from closes), '-infinity'))
    order by level`.execute(db);
  return rows.map(({ level }) => level);
}
