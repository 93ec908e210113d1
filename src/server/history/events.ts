import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { takeLock } from '../db/takeLock.ts';
import { noteArrival } from '../team/index/arrivals.ts';
import type { Place } from '../trees/places.ts';
import { openDay } from './openDay.ts';

export type MemberEvent = { memberId: number } & (
  | ({ type: 'join'; level: string; sponsorId?: number } & Partial<Place>)
  | ({ type: 'move' } & Place)
  | { type: 'set'; level?: string; isActive?: boolean }
);

/**
 * Changes to the trees, to levels and to who is active take turns, so that the history has them in
 * an order that can be replayed. Take this before anything that it decides on, and before points move.
 */
export function lockTrees(db: Db): Promise<void> {
  return takeLock(db, 'trees');
}

/** Dates a change for the awards to replay, and tells the team index. The trees must be locked. */
export async function recordEvent(context: Context, event: MemberEvent): Promise<void> {
  const day = await openDay(context);
  await context.db
    .insertInto('memberEvents')
    .values({ ...event, day })
    .execute();
  if (event.type !== 'set') await noteArrival(context.db, event);
}

/** Whether anybody but a close has set her level since a package was paid, which outranks it. */
export async function wasLevelSetSince(db: Db, orderNo: string): Promise<boolean> {
  const { rows } = await sql`
    select from volumes join member_events using (member_id)
    where order_no = ${orderNo} and member_events.id > last_event_id
      and type = 'set' and member_events.level is not null and volume_id is null
    limit 1`.execute(db);
  return rows.length > 0;
}
