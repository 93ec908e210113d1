import { Command } from 'commander';
import { databaseLocation } from '../server/environment.ts';

export const audit = new Command('audit')
  .description('Recompute every balance and invariant. Exits 0 only if all hold.')
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run({ data }: { data?: string }): Promise<void> {
  const { openExisting } = await import('../server/db/openExisting.ts');
  const { audit: runChecks } = await import('../server/audit/audit.ts');
  const db = await openExisting(databaseLocation(data));
  const checks = await runChecks(db).finally(() => db.destroy());

  for (const { check, passed, faultCount, faults } of checks) {
    const more = faultCount > faults.length ? ` and ${faultCount - faults.length} more` : '';
    console.log(passed ? `ok      ${check}` : `FAILED  ${check}: ${faults.join(', ')}${more}`);
  }
  if (checks.some(({ passed }) => !passed)) process.exitCode = 1;
}
