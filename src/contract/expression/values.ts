import { Fraction } from '../Fraction.ts';
import { isAbsent, isList } from '../json.ts';

// While an expression runs, a number is a Fraction and an absent value is null. A bigint, which is
// how a very large ID arrives, stays as it is so that it can be passed on whole.

export function toInner(value: unknown): unknown {
  return typeof value === 'number' ? Fraction.of(value) : (value ?? null);
}

export function toOuter(value: unknown): unknown {
  return value instanceof Fraction ? value.toNumber() : value;
}

export function isTrue(value: unknown): boolean {
  return value instanceof Fraction ? value.numerator !== 0n : Boolean(value);
}

const isNumber = (value: unknown): boolean =>
  value instanceof Fraction || typeof value === 'bigint';

export function areEqual(left: unknown, right: unknown): boolean {
  return isNumber(left) && isNumber(right)
    ? asNumber(left).compare(asNumber(right)) === 0
    : left === right;
}

function describe(value: unknown): string {
  if (isAbsent(value)) return 'nothing';
  if (isNumber(value)) return 'a number';
  if (isList(value)) return 'a list';
  if (typeof value === 'string') return 'text';
  return typeof value === 'boolean' ? String(value) : 'a record';
}

export function asNumber(value: unknown): Fraction {
  if (value instanceof Fraction) return value;
  if (typeof value === 'bigint') return new Fraction(value);
  throw new TypeError(`expected a number but got ${describe(value)}`);
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`expected text but got ${describe(value)}`);
}

export function asList(value: unknown): unknown[] {
  if (isList(value)) return value;
  throw new TypeError(`expected a list but got ${describe(value)}`);
}

/** Text, or a number written as text: what can name a property or be joined to other text. */
export function asWord(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  return value instanceof Fraction ? String(value.toNumber()) : asText(value);
}

const LONGEST_TEXT = 1_000_000;

/** Calls inside calls can multiply a text's length, so each one that is made has a bound. */
export function checkLength(length: number): void {
  if (length > LONGEST_TEXT) throw new RangeError('a text grew too long');
}
