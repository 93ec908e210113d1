import type { Db } from './Db.ts';

/** Runs a few quick reads that must all see one moment, or runs them in the transaction that `db` is. */
export function inSnapshot<Result>(db: Db, read: (db: Db) => Promise<Result>): Promise<Result> {
  if (db.isTransaction) return read(db);
  const reading = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return reading.execute(read);
}
