import type { Db } from '../db/Db.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { StartError } from '../StartError.ts';
import type { Vault } from './Vault.ts';

/** Brings every authenticator's secret under the present key, or refuses a key that does not fit. */
export function resealSecrets(outside: Db, vault: Vault): Promise<void> {
  return inTransaction(outside, async (db) => {
    const rows = await db
      .selectFrom('secondFactors')
      .innerJoin('users', 'users.id', 'userId')
      .select(['userId', 'secret', 'lastStep', 'account', 'isFrozen'])
      .orderBy('userId')
      .forUpdate('secondFactors')
      .execute();

    const lockedOut: string[] = [];
    for (const { userId, secret, lastStep, account, isFrozen } of rows) {
      if (vault.isCurrent(secret, userId)) continue;
      const opened = vault.open(secret, userId);
      if (opened !== undefined) {
        const resealed = { secret: vault.seal(opened, userId) };
        await db.updateTable('secondFactors').set(resealed).where('userId', '=', userId).execute();
      } else if (lastStep === null || isFrozen) {
        // Nobody signs in with it, and `rattan recover` would not take a frozen account.
        await db.deleteFrom('secondFactors').where('userId', '=', userId).execute();
      } else {
        lockedOut.push(account);
      }
    }
    if (lockedOut.length === 0) return;
    throw new StartError(
      `SECRET_KEY is not the key that encrypted the authenticators of ${lockedOut.join(', ')}. Set that key, as OLD_SECRET_KEY if you are changing it. If it is lost, run "rattan recover" for each of them.`,
    );
  });
}
