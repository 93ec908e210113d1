import { Command } from 'commander';
import { databaseLocation } from '../server/environment.ts';
import { systemClock } from '../server/time/Clock.ts';
import { interruptibly } from './interruptibly.ts';

export const backup = new Command('backup')
  .description('Write the whole database, with its uploads and pages, to one file.')
  .argument('<file>', 'the file to write')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .option('--force', 'replace the file if it exists')
  .action(run);

async function run(
  file: string,
  { data, force }: { data?: string; force?: boolean },
): Promise<void> {
  const { openExisting } = await import('../server/db/openExisting.ts');
  const { saveBackup } = await import('../server/backup/saveBackup.ts');
  const { rows, tables } = await interruptibly('No backup was written.', async (signal) => {
    const db = await openExisting(databaseLocation(data), { mayBeOlder: true });
    console.error('Backing up…');
    const context = { db, now: systemClock() };
    return saveBackup(context, file, { force, signal }).finally(() => db.destroy());
  });
  console.log(`Wrote ${rows} rows of ${tables} tables to ${file}.`);
}
