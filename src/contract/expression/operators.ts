import type { BinaryOperator } from './syntax.ts';
import { areEqual, asNumber, asText, asWord } from './values.ts';

type Apply = (left: unknown, right: unknown) => unknown;

/** A sum or comparison with a missing value has no result: an empty field is not zero. */
function unlessMissing(apply: Apply): Apply {
  return (left, right) => (left === null || right === null ? null : apply(left, right));
}

/** Text compares by character, which is also the order of ISO dates. */
function order(left: unknown, right: unknown): number {
  if (typeof left !== 'string') return asNumber(left).compare(asNumber(right));
  const other = asText(right);
  return left === other ? 0 : left < other ? -1 : 1;
}

function add(left: unknown, right: unknown): unknown {
  return typeof left === 'string' || typeof right === 'string'
    ? asWord(left) + asWord(right)
    : asNumber(left).plus(asNumber(right));
}

/** The operators that need both sides. The others stop early, so the evaluator has them. */
export const operators: Record<Exclude<BinaryOperator, '&&' | '||' | '??'>, Apply> = {
  '+': unlessMissing(add),
  '-': unlessMissing((left, right) => asNumber(left).minus(asNumber(right))),
  '*': unlessMissing((left, right) => asNumber(left).times(asNumber(right))),
  '/': unlessMissing((left, right) => asNumber(left).over(asNumber(right))),
  '%': unlessMissing((left, right) => asNumber(left).remainder(asNumber(right))),
  '<': unlessMissing((left, right) => order(left, right) < 0),
  '<=': unlessMissing((left, right) => order(left, right) <= 0),
  '>': unlessMissing((left, right) => order(left, right) > 0),
  '>=': unlessMissing((left, right) => order(left, right) >= 0),
  '==': areEqual,
  '!=': (left, right) => !areEqual(left, right),
};
