import type { Rule, Schema } from '../../src/contract/schema.ts';
import type { RuleSource } from '../language/field.ts';
import { compileNames } from './compileGuard.ts';
import { compileKey } from './compileText.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings, compileExpression } from './expression/compileExpression.ts';
import { propertiesOf } from './shapes.ts';

/** Compiles one rule for a value of the given shape. */
export function compileRule(outer: Cursor, source: RuleSource, value: Schema): Rule {
  const cursor = outer.reading({ value });
  compileNames(cursor.at('field'), 'field', source.field, propertiesOf(value).keys());
  return {
    rule: compileExpression(cursor.at('rule'), source.rule),
    message: compileKey(cursor.at('message'), source.message, Object.keys(source.values ?? {})),
    values: compileBindings(cursor.at('values'), source.values),
    field: source.field,
  };
}

/** A schema with a page's own rules after the contract's. */
export function withRules(cursor: Cursor, schema: Schema, sources: RuleSource[] = []): Schema {
  const own = sources.map((rule, index) => compileRule(cursor.at('rules', index), rule, schema));
  return own.length > 0 ? { ...schema, 'x-rules': [...(schema['x-rules'] ?? []), ...own] } : schema;
}
