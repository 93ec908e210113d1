import { evaluateAll, type Scope } from '../expression/evaluate.ts';
import { ExpressionError } from '../expression/ExpressionError.ts';
import { pathsOf, readsFrom } from '../expression/pathsOf.ts';
import { isAbsent, readPath, type Path } from '../json.ts';
import type { Rule } from '../schema.ts';
import { evaluateAt } from './evaluateAt.ts';
import type { Issue } from './Issue.ts';
import { placeOf } from './Subject.ts';

const INPUT_NAMES = ['value', 'form', 'parent'];

/** A rule that no input can satisfy or break, so a form can show it before anything is typed. */
export function isPrecondition({ rule }: Rule): boolean {
  return !readsFrom(rule, INPUT_NAMES);
}

/**
 * Gives the issue if a rule is broken. A rule that compares with a field left empty does not apply
 * yet. One that lacks anything else, such as a term, is an error: it must never pass by accident.
 */
export function checkRule(rule: Rule, path: Path, scope: Scope): Issue | undefined {
  const place = placeOf(path, 'x-rules');
  const result = evaluateAt(path, 'x-rules', rule.rule, scope);

  if (result === null) {
    const lacksInput = pathsOf(rule.rule).some(
      (read) => INPUT_NAMES.includes(read[0] ?? '') && isAbsent(readPath(scope, read)),
    );
    if (lacksInput) return undefined;
    throw new ExpressionError(rule.rule, 'a value that the rule needs is missing', place);
  }
  if (result) return undefined;
  return {
    path: rule.field === undefined ? path : [...path, rule.field],
    message: rule.message,
    values: evaluateAll(rule.values, scope, place),
  };
}
