import { readOwn } from '../../src/contract/json.ts';
import type { Text, TextKey } from '../../src/contract/page/basics.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { TextSource } from '../language/basics.ts';
import type { Project } from '../project/Project.ts';
import { unknownName } from '../source/suggest.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings } from './expression/compileExpression.ts';

/** The names of a text's placeholders: `fee` in both `{{fee}}` and `{{fee, amount}}`. */
export function placeholdersOf(text: string): string[] {
  return [...new Set([...text.matchAll(/\{\{\s*(\w+)/g)].map(([, name = '']) => name))].sort();
}

/** A key's text in the first language that has it. `checkLocales` sees to the other languages. */
export function findText({ texts }: Project, key: TextKey): string | undefined {
  return Object.values(texts)
    .map((language) => readOwn(language, key) ?? readOwn(language, `${key}_other`))
    .find((text) => typeof text === 'string');
}

/** Checks that a text exists, and that each of its placeholders is among those `given`. */
export function compileKey(cursor: Cursor, written: TextKey, given: string[] = []): TextKey {
  const { project, textPrefix } = cursor;
  const isOwn = textPrefix !== undefined && findText(project, textPrefix + written) !== undefined;
  const key = isOwn ? textPrefix + written : written;
  const text = findText(project, key);
  const { draft } = cursor.compilation;
  if (text === undefined && draft) draft.missingTexts.add(key);
  else if (text === undefined) {
    const known = Object.keys(project.texts[project.defaultLanguage] ?? {});
    cursor.report(unknownName('text key', key, known));
  }
  for (const name of placeholdersOf(text ?? '').filter((one) => !given.includes(one))) {
    cursor.report(
      `The text "${written}" has the placeholder {{${name}}}, but no value is given for it.`,
    );
  }
  const isPlural = !Object.values(project.texts).some((texts) => Object.hasOwn(texts, key));
  if (text !== undefined && isPlural && ![...given, ...placeholdersOf(text)].includes('count')) {
    cursor.report(`The text "${written}" has plural forms, but no "count" is given for it.`);
  }
  return key;
}

export function compileText(cursor: Cursor, source: TextSource): Text {
  if (typeof source === 'string') return { key: compileKey(cursor, source) };
  return {
    key: compileKey(cursor.at('text'), source.text, Object.keys(source.values)),
    values: compileBindings(cursor.at('values'), source.values),
  };
}

/** Compiles one key of an object as a text, if it is set. */
export function textOf<Key extends string>(
  cursor: Cursor,
  source: Partial<Record<Key, TextSource>>,
  key: Key,
): Text | undefined {
  const text = source[key];
  return text === undefined ? undefined : compileText(cursor.at(key), text);
}

/** A value's label: the page's, else the contract's, else the one for all fields of its name. */
export function compileLabel(cursor: Cursor, name: string, schema: Schema, own?: string): TextKey {
  if (own !== undefined) return compileKey(cursor.at('label'), own);
  return compileKey(cursor, schema['x-label'] ?? `fields.${name}`);
}
