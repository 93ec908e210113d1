import { Command, Option } from 'commander';
import type { Lost } from '../server/auth/recoverStaff.ts';
import { databaseLocation } from '../server/environment.ts';
import { systemClock } from '../server/time/Clock.ts';

const BOTH: Lost[] = ['password', 'authenticator'];

export const recover = new Command('recover')
  .description('Give a member of staff a new password, and let her enrol an authenticator again.')
  .argument('<account>', 'her account, such as admin')
  .addOption(new Option('--only <what>', 'reset this, and keep the other').choices(BOTH))
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run(account: string, { only, data }: { only?: Lost; data?: string }): Promise<void> {
  const { openExisting } = await import('../server/db/openExisting.ts');
  const { recoverStaff } = await import('../server/auth/recoverStaff.ts');
  const lost = only ? [only] : BOTH;
  const db = await openExisting(databaseLocation(data));
  const context = { db, now: systemClock() };
  const password = await recoverStaff(context, account, lost).finally(() => db.destroy());

  console.log(`${account} is signed out everywhere.`);
  if (lost.includes('authenticator')) console.log('The next sign-in enrols a new authenticator.');
  if (password) console.log(`Password: ${password}\nKeep it safe: it is shown only once.`);
}
