import path from 'node:path';
import { mapValues } from '../../src/contract/json.ts';
import type { Contract } from '../contract/Contract.ts';
import { loadContract } from '../contract/loadContract.ts';
import type { Languages } from '../language/languages.ts';
import { checkShape } from '../source/checkShape.ts';
import { collectProblems, type Problem } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { findFiles } from './findFiles.ts';
import { loadEngineLocale, loadLocale, toTexts } from './loadTexts.ts';
import type { Project } from './Project.ts';
import { readChoices } from './readChoices.ts';
import { withEffects } from './withEffects.ts';

export const PROJECT_FILE = 'rattan.yaml';
export const DEFAULT_CONTRACT = 'openapi/openapi.yaml';

/**
 * Reads the project in `folder`. Without its `rattan.yaml` or contract it throws a `ProblemError`;
 * other faults are in `problems`. Pass `contract` to reuse one that is already loaded.
 */
export async function loadProject(folder: string, contract?: Contract): Promise<Project> {
  const dir = path.resolve(folder);
  const problems: Problem[] = [];
  const settingsSource = await SourceFile.read(path.join(dir, PROJECT_FILE));
  const settings = checkShape('project', settingsSource);
  const contractFile = path.resolve(dir, settings.contract ?? DEFAULT_CONTRACT);

  const locales: Project['locales'] = {};
  const texts: Project['texts'] = {};
  for (const language of settings.languages) {
    const own = await loadLocale(dir, language, problems);
    locales[language] = own;
    texts[language] = toTexts(new Map([...(await loadEngineLocale(language, [])), ...own]));
  }

  const schemas = path.join(dir, 'schemas');
  const menu = await readOptional(schemas, 'menu', problems);
  const dictionaries = await readOptional(schemas, 'dictionaries', problems);
  return {
    dir,
    settings,
    defaultLanguage: settings.languages[0] ?? 'en',
    contract: withEffects(
      contract ?? (await loadContract(contractFile, settings.formats)),
      settings,
    ),
    menu: menu?.value ?? { menu: [] },
    dictionaries: withoutPrototype(mapValues(dictionaries?.value ?? {}, readChoices)),
    locales,
    texts,
    pages: await readFolder(path.join(schemas, 'pages'), problems),
    reports: await readFolder(path.join(schemas, 'reports'), problems),
    forms: await readFolder(path.join(schemas, 'forms'), problems),
    sources: { settings: settingsSource, menu: menu?.source, dictionaries: dictionaries?.source },
    problems,
  };
}

/** So that looking up a name such as `constructor` finds nothing. */
function withoutPrototype<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.assign(Object.create(null) as object, record);
}

async function readOptional<Name extends keyof Languages>(
  folder: string,
  name: Name,
  problems: Problem[],
): Promise<{ source: SourceFile; value: Languages[Name] } | undefined> {
  const found = (await findFiles(folder)).find(({ id }) => id === name);
  if (!found) return undefined;
  return collectProblems(problems, async () => {
    const source = await SourceFile.read(found.file);
    return { source, value: checkShape(name, source) };
  });
}

async function readFolder(folder: string, problems: Problem[]): Promise<Project['pages']> {
  const sources = new Map<string, SourceFile | undefined>();
  for (const { id, file } of await findFiles(folder)) {
    if (sources.has(id))
      problems.push({ file, line: 1, message: `Two files have the ID "${id}".` });
    sources.set(id, await collectProblems(problems, () => SourceFile.read(file)));
  }
  return sources;
}
