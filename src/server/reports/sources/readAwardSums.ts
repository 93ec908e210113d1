import { sql } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Extent } from '../Extent.ts';

/** The sum of the lines of each day and award. */
export function readAwardSums(db: Db, extent: Extent): Promise<Tables['awardDays'][]> {
  const isInRange = amongDays('day', extent);
  if (extent.memberId === undefined) {
    return db.selectFrom('awardDays').selectAll().where(isInRange).execute();
  }
  const reversed = sql<bigint>`coalesce(sum(amount) filter (where reverses is not null), 0)::bigint`;
  return db
    .selectFrom('awardLines')
    .select(['day', 'award', sumOf('amount').as('amount'), reversed.as('reversed')])
    .where('memberId', '=', extent.memberId)
    .where(isInRange)
    .groupBy(['day', 'award'])
    .execute();
}
