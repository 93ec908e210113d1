import { sql } from 'kysely';
import type { Db } from './Db.ts';

/** Servers of different versions may share a database, so a number never changes its meaning. */
const LOCKS = {
  firstStart: 1,
  caller: 2,
  studio: 3,
  trees: 4,
  openDay: 5,
  close: 6,
  plan: 7,
  staff: 8,
  waiting: 9,
} as const;

/** Waits for a lock that all servers share, and keeps it until the transaction ends. */
export async function takeLock(db: Db, name: keyof typeof LOCKS, id = 0): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCKS[name]}::integer, ${id}::integer)`.execute(db);
}

/** The same lock, but held beside other sharers. It keeps out only `takeLock`. */
export async function shareLock(db: Db, name: keyof typeof LOCKS, id = 0): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(${LOCKS[name]}::integer, ${id}::integer)`.execute(
    db,
  );
}

/** Whether any transaction on any server has the lock. One that crashed has let go of it. */
export async function isLocked(db: Db, name: keyof typeof LOCKS, id = 0): Promise<boolean> {
  const { rows } = await sql`
    select from pg_locks join pg_database on pg_database.oid = pg_locks.database
    where locktype = 'advisory' and granted and datname = current_database()
      and (classid::bigint, objid::bigint) = (${LOCKS[name]}, ${id})`.execute(db);
  return rows.length > 0;
}
