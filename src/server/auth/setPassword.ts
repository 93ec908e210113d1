import type { Context } from '../Context.ts';
import { writeLog } from '../log/writeLog.ts';
import { forgive } from './attempts.ts';
import { SIGN_IN, SIGN_IN_WHERE_KNOWN, TRANSACTION_PASSWORD, WRONG_TOTP } from './limits.ts';
import { dropUnusedSecret } from './secondFactor.ts';
import { endSessionsOf } from './sessions.ts';

/** From `hashPassword`, which is slow and so belongs before the transaction. */
export interface PasswordHashes {
  passwordHash?: string | undefined;
  transactionPasswordHash?: string | undefined;
}

/** Sets one or both of a user's passwords, lifts their locks, ends her other sessions and logs it. */
export async function setPassword(
  context: Context,
  userId: number,
  { passwordHash, transactionPasswordHash }: PasswordHashes,
): Promise<void> {
  const { account, accountKey } = await context.db
    .updateTable('users')
    .set({ passwordHash, transactionPasswordHash })
    .where('id', '=', userId)
    .returning(['account', 'accountKey'])
    .executeTakeFirstOrThrow();
  await endSessionsOf(context, userId);

  if (passwordHash) {
    await forgive(context, [...SIGN_IN, ...SIGN_IN_WHERE_KNOWN], accountKey);
    await forgive(context, WRONG_TOTP, String(userId));
    await dropUnusedSecret(context, userId);
    await writeLog(context, 'passwordSet', account);
  }
  if (transactionPasswordHash) {
    await forgive(context, TRANSACTION_PASSWORD, String(userId));
    await writeLog(context, 'transactionPasswordSet', account);
  }
}
