import { sql } from 'kysely';
import { amountsOf } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Model } from '../../operations/Handler.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Range } from '../Extent.ts';
import { salesOf } from '../sources/salesOf.ts';
import type { Sums } from '../sumsOf.ts';

export const RANKED = 100;

export type Leader = Model<'RankedFigures'> & { memberId: number };

/** Everybody who is among the best by any of the three figures, in the order of joining. */
export async function rankMembers(db: Db, range: Range): Promise<Leader[]> {
  const best = (['income', 'sales', 'growth'] as const).map(
    (by) => sql`(
      select * from everybody where ${sql.ref(by)} > 0
      order by ${sql.ref(by)} desc, member_id limit ${RANKED})`,
  );
  const { rows } = await sql<Sums<Model<'RankingBasis'>> & { memberId: number }>`
    with everybody as (
      select member_id, ${sumOf('gross')} as income, ${sumOf('goods')} as sales,
        ${sumOf('recruits')} as growth
      from (
        select member_id, gross, 0::bigint as goods, 0 as recruits
        from award_payouts where ${amongDays('day', range)}
        union all
        select member_id, 0, goods, 0 from ${salesOf(range)}
        union all
        select sponsor_id, 0, 0, 1 from member_events
        where type = 'join' and sponsor_id is not null and ${amongDays('day', range)}
      ) as parts
      group by member_id
    )
    ${sql.join(best, sql` union `)} order by member_id`.execute(db);
  return rows.map(({ memberId, ...sums }) => ({ memberId, ...rankedFigures(sums) }));
}

export function rankedFigures({
  growth,
  ...amounts
}: Sums<Model<'RankingBasis'>>): Model<'RankedFigures'> {
  return { ...amountsOf(amounts), growth: Number(growth) };
}
