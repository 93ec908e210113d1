import { sql } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Position } from '../../plan/Position.ts';
import type { Db, Tables } from '../db/Db.ts';
import type { Day } from '../time/days.ts';

export type Areas = Record<'total' | 'carry', Record<Position, Hundredths>>;

const NOTHING = { left: 0n, right: 0n, third: 0n };

/** How each of these members' areas stood after the close of a day, or of the last before it. */
export async function areasOn(
  db: Db,
  memberIds: readonly number[],
  day: Day | null,
): Promise<Map<number, Areas>> {
  const { rows } = await sql<Tables['areaDays']>`
    select latest.* from unnest(${memberIds}::integer[]) as asked (id), lateral (
      select * from area_days where member_id = asked.id and day <= ${day}
      order by day desc limit 1
    ) as latest`.execute(db);
  const areas = new Map<number, Areas>(
    memberIds.map((id) => [id, { total: NOTHING, carry: NOTHING }]),
  );
  for (const row of rows) {
    areas.set(row.memberId, {
      total: { left: row.totalLeft, right: row.totalRight, third: row.totalThird },
      carry: { left: row.carryLeft, right: row.carryRight, third: row.carryThird },
    });
  }
  return areas;
}
