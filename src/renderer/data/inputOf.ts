import { evaluateAll, type Scope } from '../../contract/expression/evaluate.ts';
import type { Call } from '../../contract/page/basics.ts';
import type { Input } from './encodeInput.ts';

/** The input that a call's `with` gives. An expression with no value leaves its input out. */
export function inputOf(call: Call | undefined, scope: Scope): Input {
  const values = evaluateAll(call?.with, scope, call?.operation);
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}
