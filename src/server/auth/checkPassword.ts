import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import { accountKey } from './accountKey.ts';
import type { Proven } from './admit.ts';
import { attempt } from './attempts.ts';
import { signInLimitsFor } from './knownNetworks.ts';
import { WRONG_TOTP } from './limits.ts';
import { describeEnrolment, secondFactorOf, spendTotp } from './secondFactor.ts';
import { isPassword } from './secrets.ts';

interface Credentials {
  account: string;
  password: string;
  totp?: string;
}

/**
 * Gives the user whose password this is, and for staff whose authenticator code. An unknown account
 * is refused and locked like any other.
 */
export async function checkPassword(
  call: Call,
  { account, password, totp = '' }: Credentials,
): Promise<Proven> {
  const key = accountKey(account);
  const user = await call.db
    .selectFrom('users')
    .select(['id', 'account', 'role', 'passwordHash', 'isFrozen', 'enrolsUntil'])
    .where('accountKey', '=', key)
    .executeTakeFirst();

  let refusal: Refusal | undefined;
  const limits = await signInLimitsFor(call, account);
  const { isRight } = await attempt(call, limits, key, async () => {
    if (!(await isPassword(password, user?.passwordHash)) || !user) return false;
    if (user.role === 'member' || call.features.includes('demo')) return true;
    refusal = user.isFrozen
      ? Refusal.of('errors.accountFrozen')
      : await checkSecondFactor(call, user, totp);
    if (!refusal) return true;
    return refusal.message === 'errors.wrongTotp' ? false : 'partly';
  });

  // What was typed for an unknown account may be a password, so it stays out of the log.
  if (!isRight) await writeLog(call, 'signInFailed', user?.account ?? '');
  if (refusal) throw refusal;
  if (!isRight || !user?.passwordHash) throw Refusal.of('errors.wrongCredentials');
  return { id: user.id, passwordHash: user.passwordHash };
}

/** Gives what stands in the way, if anything. Until she has enrolled, it carries her new secret. */
async function checkSecondFactor(
  call: Call,
  { id, account, enrolsUntil }: { id: number; account: string; enrolsUntil: Date | null },
  totp: string,
): Promise<Refusal | undefined> {
  const factor = await secondFactorOf(call, id);
  const { secret, isEnrolled } = factor;
  if (!isEnrolled && call.now >= (enrolsUntil ?? call.now))
    return Refusal.of('errors.enrolmentExpired');
  const isGiven = totp.trim() !== '';
  const check = (): Promise<boolean> => spendTotp(call, id, factor, totp);
  if (isGiven && (await attempt(call, WRONG_TOTP, String(id), check)).isRight) {
    if (!isEnrolled) await writeLog({ ...call, caller: { id } }, 'secondFactorEnrolled', account);
    return undefined;
  }
  const missing = isEnrolled ? 'errors.totpNeeded' : 'errors.enrolmentNeeded';
  return Refusal.of(isGiven ? 'errors.wrongTotp' : missing, {}, 'totp').carrying({
    needsTotp: true,
    ...(!isEnrolled && { enrolment: await describeEnrolment(call, account, secret) }),
  });
}
