import type { Context } from '../Context.ts';
import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { accountKey } from './accountKey.ts';
import { attempt } from './attempts.ts';
import { SIGN_IN } from './limits.ts';
import { isPassword } from './secrets.ts';

/** Gives the user whose password this is. An unknown account is refused and locked like any other. */
export async function checkPassword(
  context: Context,
  { account, password }: { account: string; password: string },
): Promise<{ id: number; account: string }> {
  const key = accountKey(account);
  const user = await context.db
    .selectFrom('users')
    .select(['id', 'account', 'passwordHash'])
    .where('accountKey', '=', key)
    .executeTakeFirst();

  const check = (): Promise<boolean> => isPassword(password, user?.passwordHash);
  const { isRight } = await attempt(context, SIGN_IN, key, check);
  if (user && isRight) return { id: user.id, account: user.account };

  // What was typed for an unknown account may be a password, so it stays out of the log.
  await writeLog(context, 'signInFailed', user?.account ?? '');
  throw Refusal.of('errors.wrongCredentials');
}
