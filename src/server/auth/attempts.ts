import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import type { ErrorKey } from '../errors/catalogue.ts';
import { Refusal } from '../errors/Refusal.ts';
import { later, MINUTE } from '../time/Clock.ts';
import { digest } from './secrets.ts';

export interface AttemptLimit {
  name: string;
  /** This many wrong tries in a row lock the subject. */
  tries: number;
  /** How long a lock lasts, and how long a wrong try is remembered. */
  minutes: number;
  whenLocked: ErrorKey;
}

export type Verdict = { isRight: true } | { isRight: false; triesLeft: number };

/**
 * Judges a guess at a secret, or refuses while its subject is locked. Call it outside the
 * transaction that a wrong guess undoes. The lock is looked at again after the slow check, so of
 * any number of guesses at once, only `tries` wrong ones learn that they were wrong.
 */
export async function attempt(
  context: Context,
  limit: AttemptLimit,
  subject: string,
  check: () => Promise<boolean>,
): Promise<Verdict> {
  // People type passwords into the account field, so the subject is not kept readable.
  const key = `${limit.name} ${digest(subject)}`;
  await refuseIfLocked(context, limit, key);

  if (await check()) {
    await context.db
      .deleteFrom('attempts')
      .where('key', '=', key)
      .where('failures', '<', limit.tries)
      .execute();
    await refuseIfLocked(context, limit, key);
    return { isRight: true };
  }

  const { failures, expiresAt } = await countFailure(context, limit, key);
  if (failures > limit.tries) throw locked(context, limit, expiresAt);
  return { isRight: false, triesLeft: limit.tries - failures };
}

export async function forgetOldAttempts({ db, now }: Context): Promise<void> {
  await db.deleteFrom('attempts').where('expiresAt', '<=', now).execute();
}

async function refuseIfLocked(context: Context, limit: AttemptLimit, key: string): Promise<void> {
  const lock = await context.db
    .selectFrom('attempts')
    .select('expiresAt')
    .where('key', '=', key)
    .where('failures', '>=', limit.tries)
    .where('expiresAt', '>', context.now)
    .executeTakeFirst();
  if (lock) throw locked(context, limit, lock.expiresAt);
}

function countFailure(
  { db, now }: Context,
  limit: AttemptLimit,
  key: string,
): Promise<{ failures: number; expiresAt: Date }> {
  const isOver = sql`attempts.expires_at <= ${now}`;
  return db
    .insertInto('attempts')
    .values({ key, failures: 1, expiresAt: later(now, limit.minutes * MINUTE) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        failures: sql`case when ${isOver} then 1 else attempts.failures + 1 end`,
        expiresAt: sql`case when ${isOver} or attempts.failures < ${limit.tries}
          then excluded.expires_at else attempts.expires_at end`,
      }),
    )
    .returning(['failures', 'expiresAt'])
    .executeTakeFirstOrThrow();
}

function locked({ now }: Context, limit: AttemptLimit, until: Date): Refusal {
  const minutes = Math.ceil((until.getTime() - now.getTime()) / MINUTE);
  return Refusal.of(limit.whenLocked, { minutes: Math.min(minutes, limit.minutes) });
}
