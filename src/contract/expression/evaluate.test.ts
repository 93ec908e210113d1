import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate, evaluateAll, holds } from './evaluate.ts';
import { ExpressionError } from './ExpressionError.ts';
import { EXPRESSION_LIMIT } from './parse.ts';

const seeded = { seed: 13, numRuns: 500 };
const scope = {
  row: { price: 19.9, name: 'Tea', tags: ['a', 'b'], 'odd key': 1, none: null, id: 10n ** 16n },
  key: 'price',
};

describe('values', () => {
  it.each([
    ['0.1 + 0.2', 0.3],
    ['row.price * 3', 59.7],
    ['1 / 3 * 3', 1],
    ['1 + 2 * 3 - 4', 3],
    ['0.3 % 0.1', 0],
    ['-7 % 2', -1],
    ['-row.price', -19.9],
    ["row.name + ' ' + row.price", 'Tea 19.9'],
    ["row['odd key']", 1],
    ['row[key]', 19.9],
    ['row.tags[1]', 'b'],
    ['[1 + 1, null]', [2, null]],
    ["'2026-01-31' < '2026-02-01'", true],
    ['0.1 + 0.2 <= 0.3', true],
    ['2 > 2', false],
    ['2 >= 2', true],
    ['2.0 === 2', true],
    ["1 == '1'", false],
    ['0 != false', true],
    ['!0', true],
    ["0 || 'other'", 'other'],
    ['0 ?? 1', 0],
    ["row.price > 10 ? 'dear' : 'cheap'", 'dear'],
  ])('%s', (expression, want) => {
    expect(evaluate(expression, scope)).toEqual(want);
  });

  it.each([
    ['row.id', 10n ** 16n],
    ["'#' + row.id", '#10000000000000000'],
    ['row.id == 10000000000000000', true],
    ['row.id == row.id + 0', true],
    ['row.id + 1 > row.id', true],
  ])('keeps a very large ID whole: %s', (expression, want) => {
    expect(evaluate(expression, scope)).toBe(want);
  });

  it.each(['row.missing.deeper', 'row.none + 1', '-row.none', 'row.none < 1', 'row[row.none]'])(
    'takes a missing value for neither zero nor false: %s',
    (expression) => {
      expect(evaluate(expression, scope)).toBeNull();
    },
  );

  it.each(['false && 1 / 0', 'true || 1 / 0', '1 ?? 1 / 0', 'true ? 1 : 1 / 0'])(
    'leaves alone the side that it does not need: %s',
    (expression) => {
      expect(() => evaluate(expression, scope)).not.toThrow();
    },
  );

  it('agrees with whole-number arithmetic on any amounts', () => {
    const cents = fc.bigInt({ min: -1_000_000n, max: 1_000_000n });
    fc.assert(
      fc.property(cents, cents, cents, (a, b, c) => {
        const given = { a: Number(`${a}e-2`), b: Number(`${b}e-2`), c: Number(`${c}e-2`) };
        expect(evaluate('a + b - c', given)).toBe(Number(`${a + b - c}e-2`));
        expect(evaluate('a * b + c', given)).toBe(Number(`${a * b + c * 100n}e-4`));
        expect(evaluate('a + b > c', given)).toBe(a + b > c);
        if (b === 0n) return;
        expect(evaluate('a % b', given)).toBe(Number(`${a % b}e-2`));
        expect(evaluate('cut(a / b, 2)', given)).toBe(Number(`${(a * 100n) / b}e-2`));
      }),
      seeded,
    );
  });

  it.each([
    'row.constructor',
    'row.__proto__',
    "row['to' + 'String']",
    'row.tags.map',
    'row.name.constructor',
    'row.price.numerator',
    "pluck([row], 'constructor')[0]",
  ])('reads own properties only: %s', (expression) => {
    expect(evaluate(expression, scope)).toBeNull();
  });
});

describe('errors', () => {
  it.each([
    ['price', 'unknown name price'],
    ['toString', 'unknown name toString'],
    ['constructor()', 'unknown function constructor'],
    ['row.name.trim()', 'a method call'],
    ['abs(1, 2)', 'abs() takes 1, not 2'],
    ['round()', 'round() takes 1 or 2, not 0'],
    ['min(1)', 'min() takes at least 2, not 1'],
    ['1 / 0', 'division by zero'],
    ['row.name * 2', 'expected a number but got text'],
    ['row.name < 2', 'expected text but got a number'],
    ['row + 1', 'expected a number but got a record'],
    ['1 | 2', 'unknown operator |'],
    ['+1', 'unknown operator +'],
    ['key = 1', 'Unexpected "="'],
    ['1 +', 'Expected expression'],
    ['1; 2', 'expected exactly one value'],
    ['this', 'expected exactly one value'],
    ['', 'expected exactly one value'],
    ['[1, , 2]', 'a gap in a list'],
    ['1e300 * 1e300', 'too large'],
  ])('%s', (expression, reason) => {
    expect(() => evaluate(expression, scope)).toThrow(ExpressionError);
    expect(() => evaluate(expression, scope)).toThrow(reason);
  });

  it('names the place and the expression, and is never taken for false', () => {
    const message = 'fee (x-hide): unknown name nope in "nope > 1"';
    expect(() => holds('nope > 1', scope, 'fee (x-hide)')).toThrow(message);
    expect(() => evaluateAll({ a: '1', b: 'nope > 1' }, scope, 'fee (x-hide)')).toThrow(message);
  });

  it('takes an expression up to the size limit, and no longer', () => {
    const longest = '1'.padEnd(EXPRESSION_LIMIT - 1, '+1').padEnd(EXPRESSION_LIMIT);
    expect(evaluate(longest, {})).toBe(EXPRESSION_LIMIT / 2);
    expect(() => evaluate(`${longest} `, {})).toThrow('more than 2000 characters');
  });

  it('stops a short expression from building a huge text', () => {
    const nested = Array.from({ length: 7 }).reduce(
      (inner) => `join([1,1,1,1,1,1,1,1,1,1], ${inner})`,
      "'x'",
    );
    expect(() => evaluate(String(nested), {})).toThrow('a text grew too long');
  });
});
