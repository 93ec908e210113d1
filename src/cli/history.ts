import { Command } from 'commander';
import { databaseLocation } from '../server/environment.ts';
import { print } from './print.ts';

export const history = new Command('history')
  .description('Print the closed days as a scenario for "rattan simulate".')
  .option('--awards', 'print what those days really paid, in the format of its result')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run({ awards, data }: { awards?: boolean; data?: string }): Promise<void> {
  const { openExisting } = await import('../server/db/openExisting.ts');
  const { printScenario } = await import('../server/close/history/printScenario.ts');
  const { readResults } = await import('../server/close/history/readResults.ts');
  const { printResult } = await import('../plan/scenario/printResult.ts');
  const db = await openExisting(databaseLocation(data));
  const text = awards ? printResult(readResults(db)) : printScenario({ db, now: new Date() });
  await print(text).finally(() => db.destroy());
}
