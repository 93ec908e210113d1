import type { Json } from '../../src/contract/json.ts';
import type { OptionDefinition } from '../../src/contract/page/basics.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { ChoicesSource } from '../language/dictionaries.ts';
import { readChoices } from '../project/readChoices.ts';
import { unknownName } from '../source/suggest.ts';
import { compileKey, findText } from './compileText.ts';
import type { Cursor } from './Cursor.ts';

/** A value that reads better as words, unlike `en-US` or `text/csv`. */
const WORDS = /^[a-z]{4,}$|^[a-z]{2,}([_ ][a-z]+)+$/i;

export function compileDictionary(cursor: Cursor, name: string): string {
  const { dictionaries } = cursor.project;
  if (!Object.hasOwn(dictionaries, name)) {
    cursor.report(unknownName('dictionary', name, Object.keys(dictionaries)));
  }
  return name;
}

/** Checks the labels of choices, all the way down, and gives the choices with their compiled keys. */
export function checkChoices(
  cursor: Cursor,
  choices: readonly OptionDefinition[],
): OptionDefinition[] {
  return choices.map(({ children, ...choice }) => {
    const place = cursor.at(String(choice.value));
    const label = compileKey(place, choice.label);
    const below = children && { children: checkChoices(place.at('children'), children) };
    return { ...choice, label, ...below };
  });
}

/** A page's own choices. Their values are written as keys, so they get their type back here. */
export function compileChoices(
  cursor: Cursor,
  source: ChoicesSource,
  schema: Schema,
): OptionDefinition[] {
  const choices = readChoices(source).map((choice) => {
    if (schema.type === 'boolean') return { ...choice, value: choice.value === 'true' };
    const isNumeric = schema.type === 'number' || schema.type === 'integer';
    return isNumeric ? { ...choice, value: Number(choice.value) } : choice;
  });
  for (const { value } of choices.filter(
    (choice) => schema.enum?.includes(choice.value) === false,
  )) {
    const known = plainValues(schema.enum).map(String);
    cursor.at(String(value)).report(unknownName('choice', String(value), known));
  }
  return checkChoices(cursor, choices);
}

function plainValues(values: Json[] = []): OptionDefinition['value'][] {
  return values.filter((value) => typeof value !== 'object');
}

/**
 * The choices of an enum that has no dictionary, labelled by the texts `values.<value>`. A project
 * in one language may leave those out, and show the values as they are.
 */
export function enumChoices(cursor: Cursor, schema: Schema): OptionDefinition[] {
  const { project } = cursor;
  return plainValues(schema.enum).map((value) => {
    if (typeof value === 'boolean') return { value, label: value ? 'ui.yes' : 'ui.no' };
    const key = `values.${value}`;
    const isDraftWord = cursor.compilation.draft && WORDS.test(String(value));
    const needsText =
      typeof value === 'string' && (project.settings.languages.length > 1 || isDraftWord);
    const hasText = needsText || findText(project, key) !== undefined;
    return { value, label: hasText ? compileKey(cursor, key) : String(value) };
  });
}
