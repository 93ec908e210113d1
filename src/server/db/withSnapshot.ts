import { Cursors } from './Cursors.ts';
import type { Db } from './Db.ts';
import { isEmbedded } from './isEmbedded.ts';

/** Runs one step of a long read. In it, `readPage` gives the next batch, whatever page is asked for. */
export type Step = <Result>(read: (db: Db) => Promise<Result>) => Promise<Result>;

/**
 * Lets `work` read a list in steps, at its own pace, as the list stood at the first step.
 *
 * On PostgreSQL the steps share one transaction. The embedded database has one connection, which
 * nobody may keep. There each step is a short transaction, and the rows wait in a held cursor.
 */
export async function withSnapshot(db: Db, work: (step: Step) => Promise<void>): Promise<void> {
  const isShared = await isEmbedded(db);
  const cursors = new Cursors(isShared);
  const reading = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  const stepIn =
    (transaction: Db): Step =>
    (read) => {
      cursors.beginStep(transaction);
      return read(transaction);
    };

  if (!isShared) return reading.execute((transaction) => work(stepIn(transaction)));
  try {
    await work((read) => reading.execute((transaction) => stepIn(transaction)(read)));
  } finally {
    await cursors.close(db);
  }
}
