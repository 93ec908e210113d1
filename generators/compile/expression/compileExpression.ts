import { ExpressionError } from '../../../src/contract/expression/ExpressionError.ts';
import { parse } from '../../../src/contract/expression/parse.ts';
import { mapValues, splitPath } from '../../../src/contract/json.ts';
import type { Bindings, Expression } from '../../../src/contract/page/basics.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { BindingsSource, ExpressionSource } from '../../language/basics.ts';
import type { Cursor } from '../Cursor.ts';
import { inferShape } from './inferShape.ts';

/** Checks an expression, and gives the shape of its value. */
export function shapeOf(cursor: Cursor, source: ExpressionSource): Schema {
  try {
    return inferShape(cursor, parse(String(source)));
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    cursor.report(`Broken expression: ${error.message}.`);
    return {};
  }
}

export function compileExpression(cursor: Cursor, source: ExpressionSource): Expression {
  shapeOf(cursor, source);
  return String(source);
}

/** Compiles those of an object's keys that are set, each as an expression. */
export function expressionsOf<Key extends string>(
  cursor: Cursor,
  source: Partial<Record<Key, ExpressionSource>>,
  ...keys: Key[]
): Partial<Record<Key, Expression>> {
  const compiled: Partial<Record<Key, Expression>> = {};
  for (const key of keys) {
    const expression = source[key];
    if (expression !== undefined) compiled[key] = compileExpression(cursor.at(key), expression);
  }
  return compiled;
}

export function compileBindings(cursor: Cursor, source?: BindingsSource): Bindings | undefined {
  return source && mapValues(source, (value, name) => compileExpression(cursor.at(name), value));
}

/** The expression that reads a path, such as `row.price` or `row["unit price"]`. */
export function pathExpression(root: string, path: string | readonly string[]): Expression {
  const steps = typeof path === 'string' ? splitPath(path) : path;
  const isWord = (step: string): boolean =>
    /^(?!(true|false|null|this)$)[a-z_$][\w$]*$/i.test(step);
  return root + steps.map((s) => (isWord(s) ? `.${s}` : `[${JSON.stringify(s)}]`)).join('');
}
