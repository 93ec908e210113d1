import { mapChildren, type Schema } from '../../src/contract/schema.ts';
import { compileDictionary } from './compileChoices.ts';
import { compileRule } from './compileRules.ts';
import { compileKey } from './compileText.ts';
import type { Cursor } from './Cursor.ts';
import { compileExpression } from './expression/compileExpression.ts';
import { inner } from './shapes.ts';

/** Gives the place where a text is written, with what expressions can read there. */
export type Locate = (landmark: string) => Cursor;

/** Checks the `x-` keywords of a schema and of everything inside it. */
export function checkExtensions(root: Schema, locate: Locate, seen = new Set<Schema>()): void {
  function visit(schema: Schema, parent: Schema | undefined): void {
    // What reads `parent` must be checked wherever it is used. The rest need be checked only once.
    const hasExpressions = schema['x-rules'] ?? schema['x-hide'] ?? schema['x-required'];
    if (seen.has(schema) && !hasExpressions) return;
    seen.add(schema);

    const shape = inner(root, schema);
    checkLabels(schema, locate);
    checkExpressions(shape, (landmark) => locate(landmark).reading(parent ? { parent } : {}));
    mapChildren(schema, (child) => (visit(child, schema.properties ? shape : parent), child));
  }
  visit(root, undefined);
}

function checkExpressions(schema: Schema, locate: Locate): void {
  for (const keyword of ['x-hide', 'x-required'] as const) {
    const expression = schema[keyword];
    if (expression !== undefined) compileExpression(locate(expression), expression);
  }
  for (const rule of schema['x-rules'] ?? []) compileRule(locate(rule.rule), rule, schema);
}

function checkLabels(schema: Schema, locate: Locate): void {
  const { 'x-label': label, 'x-dictionary': name, 'x-messages': messages } = schema;
  if (label !== undefined) compileKey(locate(label), label);
  for (const key of Object.values(messages ?? {})) compileKey(locate(key), key, ['limit']);
  if (name === undefined) return;

  const cursor = locate(name);
  const labelled = cursor.project.dictionaries[compileDictionary(cursor, name)] ?? [];
  // An empty dictionary is one that only the server knows.
  for (const value of labelled.length > 0 ? (schema.enum ?? []) : []) {
    if (typeof value === 'object' || labelled.some((one) => one.value === String(value))) continue;
    cursor.report(`The dictionary "${name}" has no label for the value "${String(value)}".`);
  }
}
