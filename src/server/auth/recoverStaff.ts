import type { Context } from '../Context.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { StartError } from '../StartError.ts';
import { accountKey } from './accountKey.ts';
import { reissuePassword } from './reissuePassword.ts';
import { resetSecondFactor } from './secondFactor.ts';
import { hashPassword, randomSecret } from './secrets.ts';

/** The operator's way back in for a member of staff. Gives her new password. */
export async function recoverStaff(
  outside: Context,
  account: string,
  { keepAuthenticator = false } = {},
): Promise<string> {
  const user = await outside.db
    .selectFrom('users')
    .select(['id', 'isFrozen'])
    .where('accountKey', '=', accountKey(account))
    .where('role', '!=', 'member')
    .executeTakeFirst();
  if (!user) throw new StartError(`No member of staff has the account "${account}".`);
  if (user.isFrozen) throw new StartError(`"${account}" is frozen, so she could not sign in.`);

  const password = randomSecret(15);
  const passwordHash = await hashPassword(password);
  await inTransaction(outside.db, async (db) => {
    const context = { ...outside, db };
    await reissuePassword(context, user.id, passwordHash);
    if (!keepAuthenticator) await resetSecondFactor(context, user.id);
  });
  return password;
}
