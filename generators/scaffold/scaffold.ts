import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isRecord } from '../../src/contract/json.ts';
import type { Contract, ContractOperation } from '../contract/Contract.ts';
import { followReference } from '../contract/followReference.ts';
import { packageRoot } from '../packageRoot.ts';
import { PROJECT_FILE } from '../project/loadProject.ts';
import { loadEngineLocale, toTexts } from '../project/loadTexts.ts';
import { checkShape } from '../source/checkShape.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { planProject, type Destination, type Plan } from './plan/planProject.ts';
import { tryPlan } from './tryPlan.ts';
import { humanise } from './words.ts';
import { contractFiles } from './write/contractFiles.ts';
import { filesOf, TEXTS_FILE, textsFile } from './write/filesOf.ts';
import { writeProject, type Changes } from './write/writeProject.ts';

export interface Scaffold {
  changes: Changes;
  /** Each entry of the menu, with the operations that can be reached from it. */
  pages: { path: string; operations: string[] }[];
  skipped: { operation: string; reason: string }[];
}

const EDITOR_SCHEMAS = ['page', 'menu', 'project'].map((name) => `schemas/${name}.schema.json`);
const BODILESS = ['head', 'options', 'trace'];

const nameOf = ({ method, path }: ContractOperation): string => `${method} ${path}`;

/** Writes a project for a contract into `dir`. `bundled` copies the contract as one file. */
export async function scaffold(
  contract: Contract,
  dir: string,
  bundled = false,
): Promise<Scaffold> {
  const copied = contractFiles(contract, bundled);
  const [contractFile = ''] = copied.keys();
  const settingsFile = path.join(dir, PROJECT_FILE);
  const existing = existsSync(settingsFile)
    ? checkShape('project', await SourceFile.read(settingsFile))
    : undefined;
  const { plan, faults } = await planSoundly(contract, { contractFile, existing });

  const files = new Map([...copied, ...filesOf(plan), [TEXTS_FILE, textsFile(plan.texts)]]);
  for (const name of EDITOR_SCHEMAS)
    files.set(name, await readFile(path.join(packageRoot, name), 'utf8'));

  const pages = plan.screens.map((screen) => ({
    path: screen.pages[0]?.route ?? '',
    operations: screen.endpoints.map(({ operation }) => nameOf(operation)),
  }));
  const skipped = [...contract.operations.values()].flatMap((operation) => {
    const reason = faults.get(operation.id);
    return reason === undefined ? [] : [{ operation: nameOf(operation), reason }];
  });
  return {
    changes: await writeProject(dir, files),
    pages,
    skipped: [...skipped, ...unreadOperations(contract)],
  };
}

/** Plans again without each operation whose screen fails the check, until what is left passes. */
async function planSoundly(
  contract: Contract,
  destination: Destination,
): Promise<{ plan: Plan; faults: Map<string, string> }> {
  const engineTexts = toTexts(await loadEngineLocale('en', []));
  const faults = new Map<string, string>();
  for (;;) {
    const operations = [...contract.operations.values()].filter(({ id }) => !faults.has(id));
    const plan = planProject(contract, operations, destination);
    const trial = tryPlan(contract, plan, engineTexts);

    const known = faults.size;
    for (const [id, message] of trial.faults)
      faults.set(id, `Its screen would not pass the check: ${message}`);
    if (faults.size > known) continue;
    for (const key of trial.missingTexts)
      plan.texts.set(key, humanise(key.slice(key.indexOf('.') + 1)));
    return { plan, faults };
  }
}

/** The operations that no page could call. */
function unreadOperations({ document }: Contract): Scaffold['skipped'] {
  const entriesOf = (value: unknown): [string, unknown][] =>
    Object.entries(isRecord(value) ? value : {});
  const inPaths = entriesOf(document.paths).flatMap(([route, value]) => {
    const item = followReference(document, value);
    if (!item && route.startsWith('/'))
      return [
        { operation: route, reason: 'Its description is missing, or its reference leads nowhere.' },
      ];
    return Object.keys(item ?? {})
      .filter((method) => BODILESS.includes(method))
      .map((method) => method.toUpperCase())
      .map((method) => ({
        operation: `${method} ${route}`,
        reason: `A ${method} request has nothing to show.`,
      }));
  });
  const webhooks = entriesOf(document.webhooks).map(([name]) => ({
    operation: `webhook ${name}`,
    reason: 'The API calls a webhook; a page cannot.',
  }));
  return [...inPaths, ...webhooks];
}
