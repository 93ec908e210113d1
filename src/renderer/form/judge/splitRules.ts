import { readsFrom } from '../../../contract/expression/pathsOf.ts';
import { isPrecondition } from '../../../contract/rules/checkRule.ts';
import { mapChildren, type Rule, type Schema } from '../../../contract/schema.ts';

export interface Rules {
  /** The schema with the rules that judge what is entered. */
  schema: Schema;
  /** The rules that hold or fail whatever is entered. */
  preconditions: Rule[];
}

/** Sorts the rules that can be applied now. Without terms, those that read them have to wait. */
export function splitRules(whole: Schema, hasTerms: boolean): Rules {
  const schema = hasTerms ? whole : withoutTerms(whole);
  const rules = schema['x-rules'] ?? [];
  return {
    schema: { ...schema, 'x-rules': rules.filter((rule) => !isPrecondition(rule)) },
    preconditions: rules.filter(isPrecondition),
  };
}

function withoutTerms(schema: Schema): Schema {
  const copy = mapChildren(schema, withoutTerms);
  const { 'x-rules': rules, 'x-required': required } = copy;
  if (rules) copy['x-rules'] = rules.filter(({ rule }) => !readsFrom(rule, ['terms']));
  if (required && readsFrom(required, ['terms'])) delete copy['x-required'];
  return copy;
}
