import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import { accountKey } from '../accountKey.ts';
import type { Proven } from '../admit.ts';
import { attempt } from '../attempts.ts';
import { signInLimitsFor } from '../knownNetworks.ts';
import { isPassword } from '../secrets.ts';

/** Refuses unless this is the caller's sign-in password. Call it in a `prepare` step. */
export async function checkOwnPassword(call: Call, password: string): Promise<Proven> {
  const { id, account } = callerOf(call);
  const { passwordHash: stored } = await call.db
    .selectFrom('users')
    .select('passwordHash')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  // It shows no second factor, so it clears no count by itself.
  const check = async (): Promise<'partly' | false> =>
    (await isPassword(password, stored)) && 'partly';
  const { isRight } = await attempt(
    call,
    await signInLimitsFor(call, account),
    accountKey(account),
    check,
  );
  if (!isRight || stored === null) {
    await writeLog(call, 'signInFailed', account);
    throw Refusal.of('errors.wrongPassword', {}, 'password');
  }
  return { id, passwordHash: stored };
}
