import type { Context } from '../Context.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { StartError } from '../StartError.ts';
import { accountKey } from './accountKey.ts';
import { forgive } from './attempts.ts';
import { SIGN_IN } from './limits.ts';
import { resetSecondFactor } from './secondFactor.ts';
import { hashPassword, randomSecret } from './secrets.ts';
import { setPassword } from './setPassword.ts';

export type Lost = 'password' | 'authenticator';

/** The operator's way back in for a member of staff. Gives her new password, if she lost the old. */
export async function recoverStaff(
  outside: Context,
  account: string,
  lost: readonly Lost[],
): Promise<string | undefined> {
  const key = accountKey(account);
  const user = await outside.db
    .selectFrom('users')
    .select(['id', 'isFrozen'])
    .where('accountKey', '=', key)
    .where('role', '!=', 'member')
    .executeTakeFirst();
  if (!user) throw new StartError(`No member of staff has the account "${account}".`);
  if (user.isFrozen) throw new StartError(`"${account}" is frozen, so she could not sign in.`);

  const password = lost.includes('password') ? randomSecret(15) : undefined;
  const passwordHash = password && (await hashPassword(password));
  await inTransaction(outside.db, async (db) => {
    const context = { ...outside, db };
    if (passwordHash) await setPassword(context, user.id, { passwordHash });
    if (lost.includes('authenticator')) await resetSecondFactor(context, user.id);
    await forgive(context, SIGN_IN, key);
  });
  return password;
}
