import { sql, type Selectable } from 'kysely';
import type { Tables } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Platform } from '../Platform.ts';
import { later, MINUTE } from '../time/Clock.ts';
import { finishStep, runStep } from './runStep.ts';

/** After so long without a sign of life, its server is taken for dead. */
const SILENT_FOR = 3 * MINUTE;
const MOST_RUNS = 3;

/** Checks or imports each file that is waiting for it, unless another server is doing so. */
export async function runImports(platform: Platform, stopping?: AbortSignal): Promise<void> {
  for (let next = await claim(platform); next; next = await claim(platform)) {
    try {
      // A file that brings its server down must not do so for ever.
      if (next.runs > MOST_RUNS) throw Refusal.of('errors.internal');
      await runStep(platform, next, stopping);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        // Whichever server looks next may take it up at once.
        await platform.db
          .updateTable('imports')
          .set({ aliveAt: null })
          .where('id', '=', next.id)
          .execute();
        throw error;
      }
      const [{ message, values }] = error.issues;
      await finishStep(platform.db, next, {
        status: 'refused',
        failure: JSON.stringify({ message, values }),
      });
    }
  }
}

function claim({ db, clock }: Platform): Promise<Selectable<Tables['imports']> | undefined> {
  const due = db
    .selectFrom('imports')
    .select('id')
    .where('status', 'in', ['checking', 'importing'])
    .where(sql<boolean>`coalesce(alive_at < ${later(clock(), -SILENT_FOR)}, true)`)
    .orderBy('id')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('imports')
    .set({ aliveAt: clock(), progress: 0, runs: sql`runs + 1` })
    .where('id', '=', due)
    .returningAll()
    .executeTakeFirst();
}
