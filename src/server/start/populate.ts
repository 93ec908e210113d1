import { hashPassword, randomSecret } from '../auth/secrets.ts';
import { createUser, hasUsers } from '../auth/users.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { takeLock } from '../db/takeLock.ts';
import { fillDemo, type OnProgress } from '../demo/fillDemo.ts';
import type { Platform } from '../Platform.ts';
import { Setting } from '../settings/Setting.ts';
import { StartError } from '../StartError.ts';

const installation = new Setting('installation', { isDemo: false });

export interface FirstAdministrator {
  account: string;
  password: string;
}

/**
 * Gives an empty database its demo data, or else its first administrator, whose password is
 * returned this once. Demo and real data are never served as each other.
 */
export function populate(
  platform: Platform,
  onDemoProgress?: OnProgress,
): Promise<FirstAdministrator | undefined> {
  const isDemo = platform.features.includes('demo');
  return inTransaction(platform.db, async (db) => {
    await takeLock(db, 'firstStart');
    if (await hasUsers(db)) {
      if ((await installation.read(db)).isDemo === isDemo) return undefined;
      throw new StartError(
        isDemo
          ? 'This database holds real accounts, so it cannot be served with --demo.'
          : 'This database holds demo accounts, whose passwords are public. Serve it with --demo, or choose an empty one with --data or DATABASE_URL.',
      );
    }

    await installation.change(db, { isDemo });
    const call = { ...platform.call(), db };
    if (isDemo) {
      await fillDemo(platform, call, onDemoProgress);
      return undefined;
    }
    const [account, password] = ['admin', randomSecret(15)];
    const passwordHash = await hashPassword(password);
    await createUser(call, { account, name: 'Administrator', role: 'administrator', passwordHash });
    return { account, password };
  });
}
