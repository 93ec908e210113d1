import type { Selectable } from 'kysely';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import { keptStatement } from '../db/keepPlan.ts';
import { Refusal } from '../errors/Refusal.ts';
import { DAY, HOUR, later, MINUTE } from '../time/Clock.ts';
import { USERS_WITH_ROLES, type UserWithRole } from './Caller.ts';
import { digest, randomSecret } from './secrets.ts';

export const REMEMBERED_FOR = 24 * HOUR;
const IDLE_FOR = 2 * HOUR;
/** For this long after its end, a session is still told apart from one that never was. */
const KEPT_FOR = 7 * DAY;

/** What a caller shows. The database has only their hashes, so a copy of it signs nobody in. */
export interface Credentials {
  key?: string | undefined;
  cookie?: string | undefined;
}

interface SessionOptions {
  cookie?: string;
  isRemembered?: boolean;
  userAgent?: string | undefined;
}

/** Starts a session and gives its key. Given a cookie, the key is useless without it. */
export async function startSession(
  { db, now, address }: Context,
  userId: number,
  { cookie, isRemembered = false, userAgent }: SessionOptions = {},
): Promise<string> {
  const key = randomSecret();
  await db
    .insertInto('sessions')
    .values({
      keyHash: digest(key),
      cookieHash: cookie === undefined ? null : digest(cookie),
      userId,
      isRemembered,
      userAgent,
      address,
      createdAt: now,
      usedAt: now,
      expiresAt: later(now, isRemembered ? REMEMBERED_FOR : IDLE_FOR),
    })
    .execute();
  return key;
}

type Session = Pick<
  Selectable<Tables['sessions']>,
  'cookieHash' | 'isRemembered' | 'usedAt' | 'expiresAt'
>;

const findSession = keptStatement<Session & UserWithRole>(`
  select caller.*, cookie_hash, is_remembered, used_at, expires_at
  from sessions join (${USERS_WITH_ROLES}) as caller on caller.id = user_id
  where key_hash = $1`);

/** Gives the session's user and restarts its idle time, or refuses. */
export async function resumeSession(
  { db, now, address }: Context,
  { key, cookie = '' }: Credentials,
): Promise<UserWithRole> {
  if (key === undefined) throw Refusal.of('errors.notSignedIn');
  const keyHash = digest(key);
  const session = await findSession(db, keyHash);
  if (!session) throw Refusal.of('errors.notSignedIn');
  // A remembered session's cookie expires with it, so its age is judged before its cookie.
  if (session.expiresAt <= now) throw Refusal.of('errors.sessionExpired');
  if (session.cookieHash !== null && session.cookieHash !== digest(cookie)) {
    throw Refusal.of('errors.notSignedIn');
  }

  // At most one write a minute, so that reading stays reading.
  if (now >= later(session.usedAt, MINUTE)) {
    const expiresAt = session.isRemembered ? session.expiresAt : later(now, IDLE_FOR);
    await db
      .updateTable('sessions')
      .set({ usedAt: now, address, expiresAt })
      .where('keyHash', '=', keyHash)
      .execute();
  }
  return session;
}

/** Ends the session that has this key, and the one that has this cookie. */
export async function endSession({ db }: Context, { key, cookie }: Credentials): Promise<void> {
  if (key) await db.deleteFrom('sessions').where('keyHash', '=', digest(key)).execute();
  if (cookie) await db.deleteFrom('sessions').where('cookieHash', '=', digest(cookie)).execute();
}

/** Signs a user out everywhere, except in the session that is making this call. */
export async function endSessionsOf(
  { db, client }: Context & { client?: Credentials },
  userId: number,
): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('keyHash', '!=', digest(client?.key ?? ''))
    .execute();
  // A confirmed QR code is a session that its browser has yet to collect.
  await db
    .updateTable('qrSignIns')
    .set({ status: 'declined' })
    .where('userId', '=', userId)
    .where('status', '=', 'confirmed')
    .execute();
}

export async function isLiveCookie({ db, now }: Context, cookie: string): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('userId')
    .where('cookieHash', '=', digest(cookie))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  return session !== undefined;
}

export async function forgetOldSessions({ db, now }: Context): Promise<void> {
  await db.deleteFrom('sessions').where('expiresAt', '<', later(now, -KEPT_FOR)).execute();
}
