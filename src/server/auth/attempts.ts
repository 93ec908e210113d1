import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import type { ErrorKey } from '../errors/catalogue.ts';
import { Refusal } from '../errors/Refusal.ts';
import { later, MINUTE } from '../time/Clock.ts';
import { networkOf } from './networkOf.ts';
import { digest } from './secrets.ts';

export interface AttemptLimit {
  name: string;
  /** Whose tries are counted together: those at one subject, from one address, or both. */
  per: 'subject' | 'address' | 'pair';
  /** This many tries lock it. */
  tries: number;
  /** How long a lock lasts, and how long a try is remembered. */
  minutes: number;
  /** The time runs from the first try, not the last, and a right guess clears nothing. */
  isQuota?: boolean;
  whenLocked: ErrorKey;
}

export type Verdict = { isRight: true } | { isRight: false; triesLeft: number };

/**
 * Judges a guess at a secret, or refuses while one of its limits is locked. Call it outside the
 * transaction that a wrong guess undoes. The locks are looked at again after the slow check, so of
 * any number of guesses at once, only `tries` wrong ones learn that they were wrong.
 *
 * A check gives `partly` for a guess that is right so far but lacks a second secret. That counts
 * as right, but clears nothing: else it would buy new guesses at the second.
 */
export async function attempt(
  context: Context,
  limits: readonly AttemptLimit[],
  subject: string,
  check: () => Promise<boolean | 'partly'>,
): Promise<Verdict> {
  await refuseIfLocked(context, limits, subject);
  const outcome = await check();
  if (!outcome) return { isRight: false, triesLeft: await countTry(context, limits, subject) };

  await refuseIfLocked(context, limits, subject);
  for (const limit of limits) {
    if (outcome === 'partly' || limit.isQuota) continue;
    await context.db
      .deleteFrom('attempts')
      .where('key', '=', keyOf(context, limit, subject))
      .where('failures', '<', limit.tries)
      .execute();
  }
  return { isRight: true };
}

/**
 * Counts one try against each limit in turn, and gives how many are left. The first limit that it
 * exceeds refuses it, so list the narrowest first: a refused try costs the wider ones nothing.
 */
export async function countTry(
  context: Context,
  limits: readonly AttemptLimit[],
  subject = '',
): Promise<number> {
  let left = Infinity;
  for (const limit of limits) {
    const { failures, expiresAt } = await count(context, limit, keyOf(context, limit, subject));
    if (failures > limit.tries) throw locked(context, limit, expiresAt);
    left = Math.min(left, limit.tries - failures);
  }
  return left;
}

export async function refuseIfLocked(
  context: Context,
  limits: readonly AttemptLimit[],
  subject: string,
): Promise<void> {
  for (const limit of limits) {
    const tries = await readTries(context, limit, subject);
    if (tries && tries.failures >= limit.tries) throw locked(context, limit, tries.expiresAt);
  }
}

/** The tries that a limit still remembers. */
export function readTries(
  context: Context,
  limit: AttemptLimit,
  subject: string,
): Promise<{ failures: number; expiresAt: Date } | undefined> {
  return context.db
    .selectFrom('attempts')
    .select(['failures', 'expiresAt'])
    .where('key', '=', keyOf(context, limit, subject))
    .where('expiresAt', '>', context.now)
    .executeTakeFirst();
}

/** Lifts a subject's locks, from whichever address they came. */
export async function forgive(
  { db }: Context,
  limits: readonly AttemptLimit[],
  subject: string,
): Promise<void> {
  for (const limit of limits.filter(({ per }) => per !== 'address')) {
    await db.deleteFrom('attempts').where('key', '^@', prefixOf(limit, subject)).execute();
  }
}

export async function forgetOldAttempts({ db, now }: Context): Promise<void> {
  await db.deleteFrom('attempts').where('expiresAt', '<=', now).execute();
}

/** People type passwords into the account field, so the subject is not kept readable. */
function prefixOf({ name, per }: AttemptLimit, subject: string): string {
  return `${name} ${per} ${per === 'address' ? '' : digest(subject)}`;
}

function keyOf({ address }: Context, limit: AttemptLimit, subject: string): string {
  return `${prefixOf(limit, subject)} ${limit.per === 'subject' ? '' : digest(networkOf(address))}`;
}

function count(
  { db, now }: Context,
  limit: AttemptLimit,
  key: string,
): Promise<{ failures: number; expiresAt: Date }> {
  const isOver = sql`attempts.expires_at <= ${now}`;
  const restarts = limit.isQuota ? isOver : sql`${isOver} or attempts.failures < ${limit.tries}`;
  return db
    .insertInto('attempts')
    .values({ key, failures: 1, expiresAt: later(now, limit.minutes * MINUTE) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        failures: sql`case when ${isOver} then 1 else attempts.failures + 1 end`,
        expiresAt: sql`case when ${restarts} then excluded.expires_at else attempts.expires_at end`,
      }),
    )
    .returning(['failures', 'expiresAt'])
    .executeTakeFirstOrThrow();
}

function locked({ now }: Context, limit: AttemptLimit, until: Date): Refusal {
  const left = Math.min(until.getTime() - now.getTime(), limit.minutes * MINUTE);
  const [seconds, minutes, hours] = [1000, MINUTE, 60 * MINUTE].map((unit) =>
    Math.ceil(left / unit),
  );
  return Refusal.of(limit.whenLocked, { seconds, minutes, hours });
}
