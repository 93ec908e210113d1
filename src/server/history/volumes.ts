import { sql, type Selectable } from 'kysely';
import type { Context } from '../Context.ts';
import type { Db, Tables } from '../db/Db.ts';
import { noteWaiting } from '../team/index/waiting.ts';
import type { Day } from '../time/days.ts';
import { openDay } from './openDay.ts';

export type Volume = Selectable<Tables['volumes']>;
export type NewVolume = Omit<Volume, 'id' | 'paidAt' | 'countsOn' | 'refundedOn'>;

/** Tells the plan of a paid order, which counts on the last day of its refund window. */
export async function recordVolume(context: Context, volume: NewVolume): Promise<void> {
  const today = await openDay(context);
  const countsOn = volume.windowEndsOn > today ? volume.windowEndsOn : today;
  await context.db
    .insertInto('volumes')
    .values({ ...volume, paidAt: context.now, countsOn })
    .execute();
  await noteWaiting(context.db, volume.memberId, volume.pv);
}

/** Keeps an order from counting while its refund is pending. False if it has counted already. */
export async function suspendVolume(context: Context, orderNo: string): Promise<boolean> {
  const today = await openDay(context);
  const { numUpdatedRows } = await context.db
    .updateTable('volumes')
    .set({ countsOn: null })
    .where('orderNo', '=', orderNo)
    .where('countsOn', '>=', today)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Lets a suspended order count after all: when its window ends, or today if that has passed. */
export async function resumeVolume(context: Context, orderNo: string): Promise<void> {
  const today = await openDay(context);
  await context.db
    .updateTable('volumes')
    .set({ countsOn: sql`greatest(window_ends_on, ${today}::date)` })
    .where('orderNo', '=', orderNo)
    .where('countsOn', 'is', null)
    .where('refundedOn', 'is', null)
    .execute();
}

/** Takes an order back. If it had counted, today's close reverses its awards. */
export async function refundVolume(
  context: Context,
  orderNo: string,
): Promise<{ hadCounted: boolean }> {
  const today = await openDay(context);
  const { memberId, pv, countsOn } = await context.db
    .updateTable('volumes')
    .set({ refundedOn: today, countsOn: sql`case when counts_on < ${today} then counts_on end` })
    .where('orderNo', '=', orderNo)
    .where('refundedOn', 'is', null)
    .returning(['memberId', 'pv', 'countsOn'])
    .executeTakeFirstOrThrow();
  await noteWaiting(context.db, memberId, -pv, countsOn);
  return { hadCounted: countsOn !== null };
}

export function findVolume(db: Db, orderNo: string): Promise<Volume | undefined> {
  return db.selectFrom('volumes').selectAll().where('orderNo', '=', orderNo).executeTakeFirst();
}

export interface PackageDays {
  /** The day on which her first package counted. */
  activatedOn: Day | null;
  /** The day from which she earns by the level that she is shown with, while that is still to come. */
  earnsFrom: Day | null;
}

export async function packageDaysOf(db: Db, memberId: number, today: Day): Promise<PackageDays> {
  const packages = await db
    .selectFrom('volumes')
    .select(['countsOn', 'windowEndsOn', 'refundedOn'])
    .where((where) => where.and({ memberId, kind: 'package' }))
    .orderBy('id')
    .execute();
  const counted = packages.flatMap(({ countsOn }) =>
    countsOn && countsOn <= today ? [countsOn] : [],
  );
  const latest = packages.findLast(({ refundedOn }) => refundedOn === null);
  // While its refund is pending, the earliest day on which it still could.
  const due = latest && (latest.countsOn ?? [latest.windowEndsOn, today].sort()[1]);
  return { activatedOn: counted.sort()[0] ?? null, earnsFrom: due && due >= today ? due : null };
}

/** Whether an order of hers counts on a day that is over, closed or not. */
export async function hasCountedVolume(db: Db, memberId: number, today: Day): Promise<boolean> {
  const counted = await db
    .selectFrom('volumes')
    .select('id')
    .where('memberId', '=', memberId)
    .where('countsOn', '<', today)
    .limit(1)
    .executeTakeFirst();
  return counted !== undefined;
}
