import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import { DAY, later } from '../time/Clock.ts';

/** Whoever sends the same request a quarter later means a new one. docs/api.md promises this period. */
const KEPT_FOR = 90 * DAY;
const BATCH = 5000;

/** Forgets old idempotency keys and their answers, in steps short enough to delay no call. */
export async function forgetOldKeys({ db, now }: Context, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted) {
    const { numAffectedRows = 0n } = await sql`
      delete from idempotency_keys where ctid = any(array(
        select ctid from idempotency_keys where created_at < ${later(now, -KEPT_FOR)}
        limit ${BATCH} for update skip locked
      ))`.execute(db);
    if (numAffectedRows < BATCH) return;
  }
}
