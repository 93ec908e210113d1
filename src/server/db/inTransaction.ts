import type { Db } from './Db.ts';
import { isConflict } from './failures.ts';

const MOST_TRIES = 3;

/**
 * Runs `work` in a transaction, or in the one that `db` already is. After a deadlock it runs again,
 * so `work` must have no effect outside the database.
 */
export async function inTransaction<Result>(
  db: Db,
  work: (transaction: Db) => Promise<Result>,
): Promise<Result> {
  if (db.isTransaction) return work(db);
  for (let tries = 1; ; tries += 1) {
    try {
      // What is read after a lock must be as its last holder left it, whatever the server's default.
      return await db.transaction().setIsolationLevel('read committed').execute(work);
    } catch (error) {
      if (!isConflict(error) || tries === MOST_TRIES) throw error;
    }
  }
}
