import { Command } from 'commander';
import { databaseLocation } from '../server/environment.ts';
import { interruptibly } from './interruptibly.ts';
import { showProgress } from './showProgress.ts';

export const restore = new Command('restore')
  .description('Fill a new data folder or an empty PostgreSQL database from a backup.')
  .argument('<file>', 'a backup of either kind of database')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run(file: string, { data }: { data?: string }): Promise<void> {
  const { restoreBackup } = await import('../server/backup/restoreBackup.ts');
  const onProgress = showProgress('Restoring', process.stderr);
  const { rows, tables, takenAt, strangers } = await interruptibly(
    'Nothing was restored.',
    (signal) => restoreBackup(file, databaseLocation(data), { onProgress, signal }),
  );
  for (const table of strangers)
    console.error(`The table ${table} is not Rattan’s, and was left out.`);
  console.log(`Restored the backup of ${takenAt}, which has ${rows} rows of ${tables} tables.`);
}
