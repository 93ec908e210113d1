import type { Db } from '../../db/Db.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Extent } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';

/** How many joined on each day: everybody, or those whom the member sponsored herself. */
export function readJoinDays(db: Db, extent: Extent): Promise<Dated<'newMembers'>[]> {
  const joins = db
    .selectFrom('memberEvents')
    .select(({ fn }) => ['day', fn.countAll<bigint>().as('newMembers')])
    .where('type', '=', 'join')
    .where(amongDays('day', extent))
    .groupBy('day');
  if (extent.memberId === undefined) return joins.execute();
  // An event names its sponsor too, but has no index on her.
  const recruits = db.selectFrom('members').select('id').where('sponsorId', '=', extent.memberId);
  return joins.where('memberId', 'in', recruits).execute();
}
