import { Command } from 'commander';
import { databaseLocation } from '../server/environment.ts';
import { systemClock } from '../server/time/Clock.ts';

interface Options {
  keepAuthenticator?: boolean;
  data?: string;
}

export const recover = new Command('recover')
  .description('Give a member of staff a new password, and let her enrol an authenticator again.')
  .argument('<account>', 'her account, such as admin')
  .option('--keep-authenticator', 'reset only the password')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run(account: string, { data, ...options }: Options): Promise<void> {
  const { openExisting } = await import('../server/db/openExisting.ts');
  const { recoverStaff } = await import('../server/auth/recoverStaff.ts');
  const db = await openExisting(databaseLocation(data));
  const context = { db, now: systemClock() };
  const password = await recoverStaff(context, account, options).finally(() => db.destroy());

  console.log(`${account} is signed out everywhere.`);
  if (!options.keepAuthenticator)
    console.log('A sign-in within three days enrols a new authenticator.');
  console.log(`Password: ${password}\nKeep it safe: it is shown only once.`);
}
