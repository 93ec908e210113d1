import path from 'node:path';
import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
} from 'ts-json-schema-generator';
import type { Languages } from '../../generators/language/languages.ts';
import { packageRoot } from '../../generators/packageRoot.ts';

const ROOT_TYPES: Record<keyof Languages, string> = {
  page: 'PageSource',
  report: 'ReportSource',
  project: 'ProjectSource',
  menu: 'MenuSource',
  dictionaries: 'DictionariesSource',
};

/** A JSON Schema for each kind of project file. The types' doc comments become its descriptions. */
export function languageSchemas(): Record<string, string> {
  const config = {
    ...DEFAULT_CONFIG,
    path: path.join(packageRoot, 'generators/language/*.ts'),
    tsconfig: path.join(packageRoot, 'tsconfig.node.json'),
    skipTypeCheck: true,
    sortProps: false,
    topRef: false,
  };
  const program = createProgram(config);
  // A generator that is used twice loses the definitions that both types share.
  const newGenerator = (): SchemaGenerator =>
    new SchemaGenerator(program, createParser(program, config), createFormatter(config), config);
  return Object.fromEntries(
    Object.entries(ROOT_TYPES).map(([name, type]) => [
      `schemas/${name}.schema.json`,
      `${JSON.stringify(newGenerator().createSchema(type), null, 2)}\n`,
    ]),
  );
}
