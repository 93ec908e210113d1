import type { Context } from '../Context.ts';
import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { rememberNetwork } from './knownNetworks.ts';
import { randomSecret } from './secrets.ts';
import { endSession, REMEMBERED_FOR, startSession } from './sessions.ts';

/** Somebody who has shown a right credential. */
export interface Proven {
  id: number;
  /** The hash that her password matched, if that is what she showed. */
  passwordHash?: string;
}

type Way = 'password' | 'mobile' | 'qr' | 'switch';

/**
 * Refuses a user who is frozen, or whose password has changed since it was checked, and gives her
 * account. Her row stays locked, so that a freeze or a change that comes now finds her new session.
 */
export async function requireStanding({ db }: Context, user: Proven): Promise<string> {
  const { account, isFrozen, passwordHash } = await db
    .selectFrom('users')
    .select(['account', 'isFrozen', 'passwordHash'])
    .where('id', '=', user.id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  if (user.passwordHash !== undefined && user.passwordHash !== passwordHash) {
    throw Refusal.of('errors.wrongCredentials');
  }
  if (isFrozen) throw Refusal.of('errors.accountFrozen');
  return account;
}

/** Starts a session. Every way in ends here. */
export async function admit(
  call: Call,
  user: Proven,
  way: Way,
  browser?: { cookie: string; isRemembered: boolean },
): Promise<Model<'Session'>> {
  const account = await requireStanding(call, user);
  const userAgent = call.client?.userAgent;
  const sessionKey = await startSession(call, user.id, { ...browser, userAgent });
  await rememberNetwork(call, account);
  await writeLog({ ...call, caller: user }, 'signedIn', account, { way });
  return { sessionKey, loginId: account };
}

export async function admitBrowser(
  call: Call,
  user: Proven,
  way: Way,
  isRemembered = false,
): Promise<Model<'Session'>> {
  const cookie = randomSecret();
  const session = await admit(call, user, way, { cookie, isRemembered });
  // The new cookie replaces the browser's old one, whose session nobody could use again.
  await endSession(call, { cookie: call.client?.cookie });
  call.client?.setCookie(cookie, isRemembered ? REMEMBERED_FOR : undefined);
  return session;
}
