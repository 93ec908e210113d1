import { sql } from 'kysely';
import { messageOf } from '../../../contract/text/messageOf.ts';
import type { Context } from '../../Context.ts';
import { countRows } from '../../db/countRows.ts';
import type { Db } from '../../db/Db.ts';
import { HOUR, later, MINUTE } from '../../time/Clock.ts';

/** The pause after each failed try. With none left, the email is given up. */
export const PAUSES = [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR];

/** How long a try may take before its server counts as dead. A sender gives up far sooner. */
export const LEASE = 10 * MINUTE;

const LONGEST_FAILURE = 300;

/** One try at one email. Its count tells it from a later try, so a late outcome is ignored. */
export interface Claim {
  noticeId: number;
  tries: number;
}

/** Belongs in the notice's own transaction, so that nothing is sent for what is undone. */
export async function enqueue({ db, now }: Context, noticeId: number): Promise<void> {
  await db.insertInto('unmailedNotices').values({ noticeId, dueAt: now }).execute();
}

/**
 * Takes the email that has been due longest, in one statement, so no lock outlasts the call. The
 * row stays, and is due again when the lease ends.
 */
export async function claim({ db, now }: Context): Promise<Claim | undefined> {
  const first = db
    .selectFrom('unmailedNotices')
    .select('noticeId')
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .orderBy('noticeId')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('unmailedNotices')
    .set({
      tries: sql`tries + 1`,
      // The last try gets no lease: if its server dies, the email counts as given up.
      dueAt: sql`case when tries < ${PAUSES.length} then ${later(now, LEASE)}::timestamptz end`,
    })
    .where('noticeId', '=', first)
    .returning(['noticeId', 'tries'])
    .executeTakeFirst();
}

/** The email went out, or is no longer wanted. */
export async function finish(db: Db, { noticeId }: Claim): Promise<void> {
  await db.deleteFrom('unmailedNotices').where('noticeId', '=', noticeId).execute();
}

export async function fail({ db, now }: Context, claimed: Claim, error: unknown): Promise<void> {
  const pause = PAUSES[claimed.tries - 1];
  const words = messageOf(error);
  await db
    .updateTable('unmailedNotices')
    .set({
      dueAt: pause === undefined ? null : later(now, pause),
      // These are another server's words, and may hold what no text column takes.
      failure: words.replace(/\p{Cc}+/gu, ' ').slice(0, LONGEST_FAILURE),
    })
    .where((where) => where.and(claimed))
    .execute();
}

export function countGivenUp(db: Db): Promise<number> {
  return countRows(db.selectFrom('unmailedNotices').where('dueAt', 'is', null));
}
