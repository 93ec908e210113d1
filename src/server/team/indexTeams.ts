import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { lockTrees } from '../history/events.ts';
import type { Day } from '../time/days.ts';
import { writeArrays } from './index/arrays.ts';
import { replaceArrivals } from './index/arrivals.ts';
import { buildIndex } from './index/buildIndex.ts';
import { NOBODY } from './index/preorder.ts';
import { readTrees, type Trees } from './index/readTrees.ts';
import { writeWaiting } from './index/waiting.ts';

/** Both trees as they stood at the end of a sealed day. */
export interface ClosedTrees extends Trees {
  day: Day;
}

/**
 * Writes the index that counts and pages teams. Joins and moves keep it right by themselves, and
 * this keeps it quick. Call it after a close, and after writing `members` or `volumes` in bulk.
 *
 * It locks the trees while it writes, so do not call it in a transaction that has moved points,
 * unless that locked them first.
 */
export async function indexTeams(outside: Db, closed?: ClosedTrees): Promise<void> {
  // Read before the trees are. Replaying an event that they already show does no harm.
  const lastSeen = await lastEventBy(outside, closed?.day);
  const { parents, sponsors } = closed ?? (await readTrees(outside));
  const indexes = { placement: buildIndex(parents), sponsor: buildIndex(sponsors) };

  await inTransaction(outside, async (db) => {
    await lockTrees(db);
    await writeArrays(db, 'placement', indexes.placement);
    await writeArrays(db, 'sponsor', indexes.sponsor);
    const changes = await db
      .selectFrom('memberEvents')
      .select(['type', 'memberId', 'parentId', 'sponsorId'])
      .where('id', '>', lastSeen)
      .where('type', 'in', ['join', 'move'])
      .orderBy('id')
      .execute();
    const arrivals = await replaceArrivals(db, indexes, changes);
    const { ids, ranks } = indexes.placement;
    await writeWaiting(db, ids.length, (id) => arrivals.get(id)?.anchor ?? ranks[id] ?? NOBODY);
  });
}

/** Joins and moves only: a close dates its changes of level back, so their IDs are out of turn. */
async function lastEventBy(db: Db, day: Day | undefined): Promise<bigint> {
  const last = await db
    .selectFrom('memberEvents')
    .select('id')
    .where('type', 'in', ['join', 'move'])
    .where(day === undefined ? sql<boolean>`true` : sql<boolean>`day <= ${day}`)
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.id ?? 0n;
}
