import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import { EVERYBODY } from '../../team/index/Team.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Extent, Range } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';

type JoinDay = Dated<'newMembers'>;

/** How many joined on each day: everybody, or those whom the member sponsored herself. */
export function readJoinDays(db: Db, { memberId, ...range }: Extent): Promise<JoinDay[]> {
  if (memberId !== undefined) return readRecruitDays(db, memberId, range);
  return db
    .selectFrom('memberEvents')
    .select(({ fn }) => ['day', fn.countAll<bigint>().as('newMembers')])
    .where('type', '=', 'join')
    .where(amongDays('day', range))
    .groupBy('day')
    .execute();
}

/** IDs rise with the days, so a day's recruits are one stretch of the index on sponsor and ID. */
async function readRecruitDays(db: Db, sponsorId: number, { from, to }: Range): Promise<JoinDay[]> {
  const { rows } = await sql<JoinDay>`
    with starts as materialized (
      select ${from}::date + step as day, coalesce((
        select member_id from member_events where type = 'join' and day >= ${from}::date + step
        order by day, member_id limit 1
      ), ${EVERYBODY.to}) as first_id
      from generate_series(0, ${to}::date - ${from}::date + 1) as step
    )
    select day, new_members
    from (select *, lead(first_id) over (order by day) as next_id from starts) as days, lateral (
      select count(*) as new_members from members
      where sponsor_id = ${sponsorId} and id >= first_id and id < next_id
    ) as recruits
    where new_members > 0`.execute(db);
  return rows;
}
