import { Command } from 'commander';
import type { Scaffold } from '../../generators/scaffold/scaffold.ts';
import type { Changes } from '../../generators/scaffold/write/writeProject.ts';
import { formatProblem } from '../../generators/source/Problem.ts';

interface Options {
  out: string;
  json?: boolean;
  fetchRefs?: boolean;
}

export const scaffold = new Command('scaffold')
  .description('Write a project of pages for an OpenAPI or Swagger contract.')
  .argument('<contract>', 'the contract’s file, in JSON or YAML')
  .requiredOption('--out <dir>', 'the project’s folder; pages that you edited there are kept')
  .option('--json', 'print the pages and the skipped operations as JSON')
  .option('--fetch-refs', 'fetch the references that are URLs')
  .action(run);

async function run(file: string, { out, json, fetchRefs = false }: Options): Promise<void> {
  const [{ bundleContract }, { readContract }, { scaffold }] = await Promise.all([
    import('../../generators/contract/bundleContract.ts'),
    import('../../generators/contract/loadContract.ts'),
    import('../../generators/scaffold/scaffold.ts'),
  ]);
  const contract = readContract(await bundleContract(file, fetchRefs), {});
  for (const problem of contract.problems) console.error(`Warning: ${formatProblem(problem)}`);

  const { pages, skipped, changes } = await scaffold(contract, out, fetchRefs);
  if (!changes.isFirstRun) await reportChanges(out, changes);
  console.log(
    json ? JSON.stringify({ pages, skipped }, null, 2) : summaryOf(out, { pages, skipped }),
  );
}

function summaryOf(out: string, { pages, skipped }: Omit<Scaffold, 'changes'>): string {
  const reached = pages.flatMap(({ operations }) => operations).length;
  return [
    ...skipped.map(({ operation, reason }) => `Skipped ${operation}. ${reason}`),
    `${out} has ${pages.length} screens, for ${reached} of ${reached + skipped.length} operations.`,
    `See them with: rattan preview ${/\s/.test(out) ? JSON.stringify(out) : out} --mock`,
  ].join('\n');
}

async function reportChanges(
  out: string,
  { added, updated, removed, kept }: Changes,
): Promise<void> {
  const lists = { Added: added, Updated: updated, Removed: removed, 'Kept your edits to': kept };
  for (const [verb, names] of Object.entries(lists)) {
    for (const name of names) console.error(`${verb} ${name}`);
  }

  const { loadProject } = await import('../../generators/project/loadProject.ts');
  const { compileProject } = await import('../../generators/compile/compileProject.ts');
  for (const problem of compileProject(await loadProject(out)).problems) {
    console.error(`No longer fits: ${formatProblem(problem)}`);
  }
}
