import { sql, type RawBuilder } from 'kysely';
import type { Hundredths } from '../../../contract/amount.ts';
import { lastClosedDay } from '../../close/lastClosedDay.ts';
import type { Db } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import { shareLock, takeLock } from '../../db/takeLock.ts';
import type { Day } from '../../time/days.ts';
import { anchorOf } from './anchorOf.ts';
import type { Span } from './arrays.ts';

// PV that no close has counted yet is summed by rank in the placement tree, an arrival's at her
// anchor. Payments, refunds and moves since then are rows beside those sums.

const BYTES = BigInt64Array.BYTES_PER_ELEMENT;
const ROW_BYTES = 4 + BYTES;

function isWaiting(closedDay: Day | null): RawBuilder<boolean> {
  return sql`(
    refunded_on is null
    and (counts_on is null or counts_on > coalesce(${closedDay}::date, '-infinity'))
  )`;
}

/** The close that the sums were written after, which for a moment may not be the last one. */
export async function indexedClose(db: Db): Promise<Day | null> {
  const sums = await db.selectFrom('waitingSums').select('closedDay').executeTakeFirst();
  return sums ? sums.closedDay : lastClosedDay(db);
}

/** Writes the sums anew. `rankOf` gives a member's rank or anchor, which is below `ranks`. */
export async function writeWaiting(
  db: Db,
  ranks: number,
  rankOf: (memberId: number) => number,
): Promise<void> {
  await takeLock(db, 'waiting');
  const closedDay = await lastClosedDay(db);
  const { rows } = await sql<{ packed: Uint8Array | null }>`
    select string_agg(int4send(member_id) || int8send(pv), ''::bytea) as packed
    from volumes where ${isWaiting(closedDay)}`.execute(db);
  const { buffer, byteOffset, byteLength } = rows[0]?.packed ?? new Uint8Array();
  const view = new DataView(buffer, byteOffset, byteLength);

  // Each entry is the sum of all ranks before its own.
  const sums = new BigInt64Array(ranks + 1);
  for (let at = 0; at < byteLength; at += ROW_BYTES) {
    const next = rankOf(view.getInt32(at)) + 1;
    sums[next] = (sums[next] ?? 0n) + view.getBigInt64(at + 4);
  }
  for (let at = 1; at <= ranks; at += 1) sums[at] = (sums[at] ?? 0n) + (sums[at - 1] ?? 0n);

  await db.deleteFrom('waitingChanges').execute();
  await db.deleteFrom('waitingSums').execute();
  await db
    .insertInto('waitingSums')
    .values({ closedDay, sums: Buffer.from(sums.buffer) })
    .execute();
}

/** Notes PV that was paid for or, if negative, refunded. `countedOn` is a buy-back's. */
export async function noteWaiting(
  db: Db,
  memberId: number,
  pv: Hundredths,
  countedOn: Day | null = null,
): Promise<void> {
  await shareLock(db, 'waiting');
  const hasStoppedWaiting = countedOn !== null && countedOn <= ((await indexedClose(db)) ?? '');
  if (pv === 0n || hasStoppedWaiting) return;
  const anchor = await anchorOf(db, memberId);
  await db.insertInto('waitingChanges').values({ anchor, pv }).execute();
}

/** Takes a member's waiting PV along while `move` gives her another anchor. */
export async function carryWaiting(
  db: Db,
  memberId: number,
  move: () => Promise<void>,
): Promise<void> {
  await takeLock(db, 'waiting');
  const pv = await waitingOf(db, [memberId]);
  await noteWaiting(db, memberId, -pv);
  await move();
  await noteWaiting(db, memberId, pv);
}

/** The waiting PV of a few members, from their orders. */
export async function waitingOf(db: Db, memberIds: readonly number[]): Promise<Hundredths> {
  const { pv } = await db
    .selectFrom('volumes')
    .select(sumOf('pv').as('pv'))
    .where(sql<boolean>`member_id = any(${memberIds}::integer[])`)
    .where(isWaiting(await indexedClose(db)))
    .executeTakeFirstOrThrow();
  return pv;
}

/** The waiting PV of all who hold, or are anchored at, a span of ranks. */
export async function waitingWithin(db: Db, { from, to }: Span): Promise<Hundredths> {
  const entry = (rank: number): RawBuilder<Uint8Array> =>
    sql`substring(sums from ${rank * BYTES + 1}::integer for ${sql.lit(BYTES)})`;
  const { ends, changed } = await db
    .selectFrom('waitingSums')
    .select((query) => [
      sql<Uint8Array>`${entry(from)} || ${entry(to)}`.as('ends'),
      query
        .selectFrom('waitingChanges')
        .select(sumOf('pv').as('pv'))
        .where('anchor', '>=', from)
        .where('anchor', '<', to)
        .as('changed'),
    ])
    .executeTakeFirstOrThrow();
  const [before = 0n, after = 0n] = new BigInt64Array(new Uint8Array(ends).buffer);
  return after - before + (changed ?? 0n);
}
