import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from '../../../tests/support/fuzzing.ts';
import { evaluate } from './evaluate.ts';
import { ExpressionError } from './ExpressionError.ts';
import { functions } from './functions.ts';
import { EXPRESSION_LIMIT } from './parse.ts';
import { BINARY_OPERATORS } from './syntax.ts';

/** Every record and list of the scope. They are frozen, so a write would throw. */
const given = new Set<unknown>();
function give<Value extends object>(value: Value): Value {
  given.add(Object.freeze(value));
  return value;
}

const HEIRLOOM = 'inherited';
const heir = (own: object) => give(Object.assign(Object.create({ secret: HEIRLOOM }), own));
const row = heir({ price: 19.9, name: 'Tea', id: 10n ** 16n, none: null, tags: give(['a', 1]) });
const scope = heir({ row, rows: give([row, heir({ price: -1e-7 }), null]), key: 'price' });

const KEYS = [
  ...['price', 'name', 'id', 'none', 'tags', 'length', 'numerator', 'secret'],
  ...['__proto__', 'constructor', 'prototype', 'toString', 'map'],
];
const GLOBALS = ['globalThis', 'process', 'Object', 'eval', 'undefined', 'constructor', 'secret'];
const LITERALS = ['0', '1', '2', '0.1', '1e308', '1e-320', '1e999', 'true', 'null', "''", "'('"];

/** The evaluator's own reasons. It also wraps a slip of its own, which would have V8's words. */
const DECLARED = new RegExp(
  [
    ...['unknown (name|function) ', 'expected (a number|text|a list) but got', '\\w+\\(\\) takes '],
    ...['division by zero', 'a (number|text) grew too', 'Infinity is not a finite number'],
    ...['decimal places must', 'Invalid regular expression'],
  ]
    .map((start) => `^${start}`)
    .join('|'),
);

const one = (choices: readonly string[]) => fc.noBias(fc.constantFrom(...choices));
const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie('expression');
  const call = ([name, { takes }]) =>
    fc
      .array(inner, { minLength: takes[0], maxLength: Math.min(takes[1], 3) })
      .map((operands) => `${name}(${operands.join()})`);
  const leaf = fc.oneof(
    { weight: 6, arbitrary: one(['row', 'rows', 'key', ...KEYS.map((key) => `row.${key}`)]) },
    { weight: 6, arbitrary: one([...LITERALS, ...KEYS.map((key) => `'${key}'`)]) },
    { weight: 1, arbitrary: one(GLOBALS) },
  );
  return {
    expression: fc.oneof(
      { maxDepth: 4, depthSize: 'medium' },
      { weight: 3, arbitrary: leaf },
      { weight: 3, arbitrary: fc.oneof(...[...functions].map(call)) },
      fc.tuple(inner, one(KEYS)).map(([of, key]) => `(${of}).${key}`),
      fc.tuple(inner, inner).map(([of, key]) => `(${of})[${key}]`),
      fc.tuple(inner, one(BINARY_OPERATORS), inner).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(one(['!', '-', ...GLOBALS]), inner).map(([head, operand]) => `${head}(${operand})`),
      fc.tuple(inner, inner, inner).map(([test, yes, no]) => `(${test} ? ${yes} : ${no})`),
      fc.array(inner, { maxLength: 3 }).map((items) => `[${items.join()}]`),
    ),
  };
});

/** Whether a value is made of the scope's own data, and of nothing that it inherits. */
function isData(value: unknown): boolean {
  if (value === null || given.has(value)) return true;
  if (Array.isArray(value)) return value !== Array.prototype && value.every(isData);
  if (typeof value === 'string') return !value.includes(HEIRLOOM) && value.length <= 1_000_000;
  return typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value);
}

function outcomeOf(text: string, reasons = DECLARED): 'value' | 'error' {
  let value: unknown;
  try {
    value = evaluate(text, scope);
  } catch (error) {
    expect(error).toBeInstanceOf(ExpressionError);
    expect((error as ExpressionError).reason, text).toMatch(reasons);
    return 'error';
  }
  expect(isData(value), text).toBe(true);
  return 'value';
}

it('gives the scope’s own data or a declared error, for any expression of the grammar', () => {
  const counts = { value: 0, error: 0 };
  const fitting = expression.filter(({ length }) => length <= EXPRESSION_LIMIT);
  fc.assert(
    fc.property(fitting, (text) => void (counts[outcomeOf(text)] += 1)),
    fuzzing(3000),
  );
  expect(Math.min(counts.value, counts.error)).toBeGreaterThan(600);
});

it('does the same for an expression with a slip in it, and for any text', () => {
  const typed = fc.string({
    unit: one([...'.,;?:!=|&+-*/%<>()[]{}\'"`\\ e0\0\ud800']),
    maxLength: 3,
  });
  const slipped = fc.tuple(expression, fc.nat(), fc.nat(3), typed).map(([text, at, cut, put]) => {
    const start = at % text.length;
    return text.slice(0, start) + put + text.slice(start + cut);
  });
  const syntax =
    'at character \\d+$|^unknown operator|^a gap|^a method|^expected exactly|^more than';
  const reasons = new RegExp(`${DECLARED.source}|${syntax}`);
  fc.assert(
    fc.property(fc.oneof(slipped, fc.string({ unit: 'binary' })), (text) => {
      outcomeOf(text, reasons);
    }),
    fuzzing(2000),
  );
});

it.each([
  ...['(#)', '[#]', '!#', '-#', '(#).a', 'row[#]', '1?#:1', '#+#', '#*#', '1/(1+#)', 'round(#,20)'],
  ...['join([1,1,1,1],#)', ...[...functions.keys()].map((name) => `${name}(#)`)],
])('stays within its bounds with %s nested up to the limit', (around) => {
  for (const core of ['9e9', "'ﷺ'", 'rows']) {
    let text = core;
    const wrapped = () => around.replaceAll('#', text);
    while (wrapped().length <= EXPRESSION_LIMIT) text = wrapped();
    outcomeOf(text);
  }
});

it.each(['text + text', 'base64(text)', 'compact(text)', 'join([text, text], "")'])(
  'stops %s from outgrowing the longest text',
  (text) => {
    expect(() => evaluate(text, { text: 'ﷺ'.repeat(500_001) })).toThrow('a text grew too long');
  },
);
