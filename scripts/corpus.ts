import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { APP_FOLDER } from '../src/server/site/addSite.ts';
import { launchBrowser } from '../tests/support/browser/launchBrowser.ts';
import { bundleTour } from './corpus/bundleTour.ts';
import { tryContract, type Result } from './corpus/tryContract.ts';

interface Options {
  only?: string[];
  route?: string;
  prism?: string;
  keep?: string;
  app?: string;
}

const LEAST_SHARE = 0.9;
const HEADINGS = [
  'Contract',
  'Operations',
  'Reached',
  'Pages',
  'Lists paged',
  'Forms',
  'Edits',
  'Requests',
  'Failures',
];

await new Command('corpus')
  .description('Scaffold every contract in a folder, and use all of its screens on mocks.')
  .argument('<dir>', 'a folder of OpenAPI and Swagger files')
  .option('--only <name...>', 'only the contracts whose file names contain one of these')
  .option('--route <prefix>', 'only the screens whose routes start with this')
  .option('--prism <program>', 'fill every field, and have Prism judge every request')
  .option('--keep <dir>', 'write the projects here, and leave them')
  .option('--app <dir>', 'the built application (default: dist/app)')
  .action(run)
  .parseAsync();

async function run(
  dir: string,
  { only, keep, app, ...options }: Options,
  command: Command,
): Promise<void> {
  const names = (existsSync(dir) ? readdirSync(dir) : [])
    .filter(
      (name) =>
        /\.(json|ya?ml)$/i.test(name) && (only?.some((part) => name.includes(part)) ?? true),
    )
    .sort();
  const appFolder = path.resolve(app ?? APP_FOLDER);
  if (names.length === 0) command.error(`${dir} holds no such contract.`);
  if (!existsSync(path.join(appFolder, 'index.html')))
    command.error(`No application is built in ${appFolder}.`);
  const [script, browser] = await Promise.all([bundleTour(), launchBrowser()]);
  const table = [HEADINGS];
  try {
    for (const name of names) {
      const result = await tryContract(path.join(dir, name), {
        ...{ ...options, script, browser },
        appFolder,
        out: keep && path.join(keep, path.parse(name).name),
        onRoute: (route, { failures }) =>
          console.error(
            `${name} ${route}${failures.map(({ where, message }) => `\n  ${where}: ${message}`).join('')}`,
          ),
      }).catch(
        (error: unknown) =>
          void console.log(
            `${name}: crash: ${error instanceof Error ? error.stack : String(error)}`,
          ),
      );
      table.push([
        name,
        ...(result ? report(name, result, options.route === undefined) : ['crashed']),
      ]);
      if (!result) process.exitCode = 1;
    }
  } finally {
    await browser.close();
  }
  const widths = HEADINGS.map((_, column) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0)),
  );
  for (const row of table) {
    console.log(
      row
        .map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0))
        .join('  '),
    );
  }
}

/** Prints what went wrong, and gives the contract's figures. */
function report(name: string, result: Result, isWhole: boolean): string[] {
  const { operations, missed, pages, pagedLists, forms, checkedEdits, requests, failures } = result;
  const share = operations === 0 ? 0 : 1 - missed.size / operations;
  for (const { kind, where, message } of failures)
    console.log(`${name}: ${kind}: ${where}: ${message}`);
  for (const [id, reason] of isWhole ? missed : [])
    console.log(`${name}: not reached: ${id}: ${reason}`);
  if (failures.length > 0 || (isWhole && share < LEAST_SHARE)) process.exitCode = 1;
  const counts = [pages, pagedLists, forms, checkedEdits, requests, failures.length];
  return [operations, `${(Math.floor(share * 1000) / 10).toFixed(1)}%`, ...counts].map(String);
}
