import { Fraction } from '../Fraction.ts';
import { isEmpty, readOwn } from '../json.ts';
import { compact } from '../text/compact.ts';
import { toBase64 } from '../wire/toBase64.ts';
import { areEqual, asList, asNumber, asText, asWord, checkLength, toInner } from './values.ts';

export interface ExpressionFunction {
  /** The fewest and the most operands. */
  takes: readonly [number, number];
  apply: (...operands: unknown[]) => unknown;
}

const ZERO = new Fraction(0n);
const HUNDRED = new Fraction(100n);
const MOST_PLACES = 20;

/** Like the operators, a numeric function has no result while an operand is missing. */
function numeric(apply: (first: Fraction, ...rest: Fraction[]) => Fraction) {
  return (first: unknown, ...rest: unknown[]): Fraction | null =>
    first === null || rest.includes(null) ? null : apply(asNumber(first), ...rest.map(asNumber));
}

function places(count: Fraction = ZERO): number {
  const value = count.toNumber();
  if (count.isWhole && value >= 0 && value <= MOST_PLACES) return value;
  throw new RangeError(`decimal places must be a whole number from 0 to ${MOST_PLACES}`);
}

/** A missing list counts as an empty one. With a key, gives that property of each item. */
function itemsOf(list: unknown, key?: unknown): unknown[] {
  const items = asList(list ?? []);
  return key === undefined ? items : items.map((item) => readOwn(item, asText(key)) ?? null);
}

/** The length is a product, so it is checked before the text is made. */
function join(items: unknown[], separator: string): string {
  const words = items.filter((item) => !isEmpty(item)).map((item) => asWord(toInner(item)));
  checkLength(words.reduce((total, word) => total + word.length + separator.length, 0));
  return words.join(separator);
}

const equalTo = (wanted: unknown) => (item: unknown) => areEqual(toInner(item), wanted);

const catalogue = {
  empty: { takes: [1, 1], apply: isEmpty },
  len: {
    takes: [1, 1],
    apply: (value) => (typeof value === 'string' ? [...value] : itemsOf(value)).length,
  },
  includes: {
    takes: [2, 2],
    apply: (whole, part) =>
      typeof whole === 'string'
        ? part !== null && whole.includes(asText(part))
        : itemsOf(whole).some(equalTo(part)),
  },
  pick: {
    takes: [3, 3],
    apply: (list, key, wanted) =>
      wanted === null ? null : itemsOf(list)[itemsOf(list, key).findIndex(equalTo(wanted))],
  },
  pluck: { takes: [2, 2], apply: itemsOf },
  join: {
    takes: [2, 2],
    apply: (list, separator) => join(itemsOf(list), asText(separator)),
  },
  base64: { takes: [1, 1], apply: (text) => (text === null ? null : toBase64(asText(text))) },
  compact: { takes: [1, 1], apply: (text) => (text === null ? null : compact(asText(text))) },
  matches: {
    takes: [2, 2],
    apply: (text, pattern) =>
      text === null ? null : new RegExp(asText(pattern), 'u').test(asText(text)),
  },
  sum: {
    takes: [1, 2],
    apply: (list, key) =>
      itemsOf(list, key).reduce<Fraction>(
        (total, item) => total.plus(asNumber(toInner(item) ?? ZERO)),
        ZERO,
      ),
  },
  min: {
    takes: [2, Infinity],
    apply: numeric((first, ...rest) => rest.reduce((a, b) => (b.compare(a) < 0 ? b : a), first)),
  },
  max: {
    takes: [2, Infinity],
    apply: numeric((first, ...rest) => rest.reduce((a, b) => (b.compare(a) > 0 ? b : a), first)),
  },
  abs: { takes: [1, 1], apply: numeric((x) => (x.compare(ZERO) < 0 ? x.negated() : x)) },
  round: { takes: [1, 2], apply: numeric((x, count) => x.round(places(count))) },
  cut: { takes: [1, 2], apply: numeric((x, count) => x.cut(places(count))) },
  percent: {
    takes: [2, 2],
    apply: numeric((amount, rate) => amount.times(rate).over(HUNDRED).cut(2)),
  },
} satisfies Record<string, ExpressionFunction>;

/** Every function that an expression can call. docs/expressions.md explains each. */
export const functions: ReadonlyMap<string, ExpressionFunction> = new Map(
  Object.entries<ExpressionFunction>(catalogue),
);

/** Finds the function for a call, or says why the call cannot work. */
export function functionFor(name: string, operandCount: number): ExpressionFunction {
  const found = functions.get(name);
  if (!found) throw new TypeError(`unknown function ${name}`);
  const [fewest, most] = found.takes;
  if (operandCount >= fewest && operandCount <= most) return found;

  const range = most === Infinity ? `at least ${fewest}` : `${fewest} or ${most}`;
  throw new TypeError(`${name}() takes ${fewest === most ? fewest : range}, not ${operandCount}`);
}
