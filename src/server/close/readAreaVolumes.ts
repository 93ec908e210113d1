import { sql } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';
import { ancestorAt } from '../trees/ancestors.ts';
import { areasOn } from './areasOn.ts';
import { lastClosedDay } from './lastClosedDay.ts';

export interface AreaVolume {
  /** All net PV that has counted. */
  total: Hundredths;
  carry: Hundredths;
  /** PV that is paid for, and that no close has counted yet. */
  waiting: Hundredths;
}

export interface AreaVolumes {
  /** The close that totals and carries are from. */
  closedDay: Day | null;
  /** Has every member who was asked for. */
  members: Map<number, Record<Position, AreaVolume>>;
}

export async function readAreaVolumes(db: Db, memberIds: readonly number[]): Promise<AreaVolumes> {
  const closedDay = await lastClosedDay(db);
  const closed = await areasOn(db, memberIds, closedDay);
  const waiting = await readWaiting(db, memberIds, closedDay);
  const members = new Map<number, Record<Position, AreaVolume>>();
  for (const [id, { total, carry }] of closed) {
    const area = (position: Position): AreaVolume => ({
      total: total[position],
      carry: carry[position],
      waiting: waiting.get(`${id} ${position}`) ?? 0n,
    });
    members.set(id, { left: area('left'), right: area('right'), third: area('third') });
  }
  return { closedDay, members };
}

async function readWaiting(
  db: Db,
  memberIds: readonly number[],
  closedDay: Day | null,
): Promise<Map<string, Hundredths>> {
  const { rows } = await sql<{ parentId: number; position: Position; pv: Hundredths }>`
    with heads as (
      select id, parent_id, position, depth from members where parent_id = any(${memberIds})
    ), waiting as (
      select member_id, sum(pv) as pv from volumes
      where pv > 0 and refunded_on is null
        and (counts_on is null or counts_on > coalesce(${closedDay}::date, '-infinity'))
      group by member_id
    )
    select heads.parent_id, heads.position, sum(found.pv)::bigint as pv
    from (
      select waiting.pv, ${ancestorAt('placement', sql`waiting.member_id`, sql`layer.depth`)} as id
      from waiting, (select distinct depth from heads) as layer offset 0
    ) as found join heads using (id)
    group by 1, 2`.execute(db);
  return new Map(rows.map(({ parentId, position, pv }) => [`${parentId} ${position}`, pv]));
}
