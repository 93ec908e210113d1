import { ESLint, Linter } from 'eslint';
import { expect, it } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';

const RULE = 'rattan/import-direction';
const eslint = new ESLint({ cwd: packageRoot });

/** Runs this one rule as the project's configuration sets it for the file. */
async function complaints(file: string, code: string) {
  const { plugins, rules, languageOptions } = await eslint.calculateConfigForFile(file);
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: languageOptions.parser },
    plugins: { rattan: plugins.rattan },
    rules: { [RULE]: rules[RULE] },
  };
  const messages = new Linter({ cwd: packageRoot }).verify(code, config, `${packageRoot}/${file}`);
  return messages.filter(({ severity }) => severity === 2).map(({ message }) => message);
}

it.each([
  ['src/contract/a.ts', "import '../renderer/b.ts';", 'contract may not import renderer.'],
  ['src/contract/a.ts', "import 'node:fs';", 'contract may not import node.'],
  ['src/contract/a.ts', "import 'react';", 'contract may not import react.'],
  ['src/plan/a.ts', "export * from '../server/b.ts';", 'plan may not import server.'],
  ['src/renderer/a.ts', "import type { B } from '../app/b.ts';", 'renderer may not import app.'],
  ['src/renderer/a.ts', "import('../../generators/b.ts');", 'renderer may not import generators.'],
  [
    'generators/a.ts',
    "export { b } from '../src/server/b.ts';",
    'generators may not import server.',
  ],
  ['src/server/a.ts', "import '../cli/b.ts';", 'server may not import cli.'],
])('in %s, refuses %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([message]);
});

it.each([
  ['src/app/a.ts', "import '../renderer/b.ts';"],
  ['src/renderer/list/a.ts', "import '../page/b.ts'; import '../../contract/b.ts';"],
  ['src/server/a.ts', "import '../../generators/b.ts'; import 'node:fs'; import 'kysely';"],
])('in %s, allows %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
