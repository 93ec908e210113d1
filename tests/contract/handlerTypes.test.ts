import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const cases = [
  ['a right answer', true, `H['markNoticesRead'] = (_, { ids }) => ({ marked: ids?.length ?? 0 })`],
  ['a query parameter', true, `H['getDictionary'] = (_, { name }) => ({ name, options: [] })`],
  ['a wrong type', false, `H['markNoticesRead'] = () => ({ marked: 'one' })`],
  ['a missing field', false, `H['markNoticesRead'] = async () => ({})`],
  ['an unknown input', false, `H['markNoticesRead'] = (_, { all }) => ({ marked: all })`],
  ['a wrong answer after a first step', false, `H['signOut'] = { prepare: async () => () => 1 }`],
  ['a missing handler', false, `H = { signOut: () => null }`],
] as const;

const file = path.resolve('src/server/sample.ts');
const source = [
  `import type { Handlers as H } from './operations/Handler.ts';`,
  ...cases.map(([, , code], index) => `export const case${index}: ${code};`),
].join('\n');

function linesWithErrors() {
  const { config } = ts.readConfigFile('tsconfig.node.json', ts.sys.readFile);
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options,
    incremental: false,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (path.resolve(name) === file ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const sample = program.getSourceFile(file)!;
  return program
    .getSemanticDiagnostics(sample)
    .map(({ start }) => sample.getLineAndCharacterOfPosition(start!).line);
}

test('only a handler that fits the contract compiles', () => {
  const faulty = linesWithErrors();
  expect(cases.map(([name], index) => [name, !faulty.includes(index + 1)])).toEqual(
    cases.map(([name, compiles]) => [name, compiles]),
  );
});
