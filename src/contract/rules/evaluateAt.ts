import { evaluate, type Scope } from '../expression/evaluate.ts';
import type { Path } from '../json.ts';
import type { Expression } from '../page/basics.ts';
import { placeOf } from './Subject.ts';

/**
 * Evaluates an expression that stands in a schema. A term that is missing is an error, or else
 * `!terms.isFrozen` would let everybody through.
 */
export function evaluateAt(
  path: Path,
  keyword: 'x-rules' | 'x-hide' | 'x-required',
  expression: Expression | undefined,
  scope: Scope,
): unknown {
  return expression === undefined
    ? false
    : evaluate(expression, scope, placeOf(path, keyword), 'terms');
}
