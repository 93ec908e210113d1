import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linkValidator } from '../../src/renderer/form/judge/linkValidator.ts';
import { SchemaReader } from '../contract/SchemaReader.ts';
import { createValidator } from './createValidator.ts';
import { precompileValidator } from './precompileValidator.ts';

/** Like a browser under `script-src 'self'`, it runs a script but makes no code from text. */
const browser = createContext({}, { codeGeneration: { strings: false } });

function validatorsOf(raw: object) {
  const reader = new SchemaReader(raw);
  const schema = reader.complete(reader.read(raw));
  const script = precompileValidator(schema).replace('export default', '');
  const inBrowser = linkValidator({ default: runInContext(`(${script})`, browser) });
  return [inBrowser, createValidator(schema, 'input')];
}

const text = { type: 'string' };
const CASES: [schema: object, good: unknown, bad: unknown][] = [
  [{ type: 'string', maxLength: 2 }, '𠮷𠮷', 'abc'],
  [{ type: 'string', pattern: String.raw`\A\d+\z` }, '12', '1a'],
  [{ type: 'string', pattern: '(?i)a' }, 'b', 1],
  [{ type: 'string', format: 'date' }, '2028-02-29', '2026-02-29'],
  [{ type: 'string', format: 'email' }, 'a@example.com', 'a@'],
  [{ type: 'string', format: 'unheard-of' }, 'a', null],
  [{ type: 'number', format: 'amount', multipleOf: 0.01 }, 138448154.7, 0.001],
  [{ type: ['integer', 'null'], minimum: 1 }, null, 0],
  [{ enum: ['a', null] }, null, 'b'],
  [{ const: { a: [1] } }, { a: [1] }, { a: [2] }],
  [{ type: 'array', uniqueItems: true }, [{ a: 1 }, { a: 2 }], [{ a: 1 }, { a: 1 }]],
  [{ oneOf: [{ type: 'number' }, { type: 'integer' }] }, 1, '1'],
  [{ required: ['constructor'], properties: { constructor: text } }, { constructor: 'a' }, {}],
  [{ required: ['a', 'b'], properties: { a: { readOnly: true } } }, { b: 1 }, { a: 1 }],
  [{ required: ['a'], properties: { a: { ...text, 'x-hide': 'true' } } }, {}, { a: 1 }],
  [{ properties: { a: text }, additionalProperties: false }, { a: '' }, { b: '' }],
  [{ patternProperties: { [String.raw`\Aa`]: text, '(?i)b': text } }, { b: 1 }, { a: 1 }],
  [{ properties: { a: text, b: { $ref: '#' } } }, { b: { b: {} } }, { b: { b: { b: { a: 1 } } } }],
  [{ if: { required: ['a'] }, then: { required: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  [{ enum: ['"); throw 1; ("', '</script>\u2028'] }, '</script>\u2028', ''],
];

it('runs where code cannot be made from text', () => {
  expect(() => runInContext('new Function("return 1")', browser)).toThrow(/Code generation/);
});

it.each(CASES)('for %j accepts %j and refuses %j, as the server does', (schema, good, bad) => {
  const [inBrowser, onServer] = validatorsOf(schema).map((validate) => (value: unknown) => ({
    isValid: validate(value),
    errors: JSON.stringify(validate.errors),
  }));
  expect([inBrowser!(good).isValid, inBrowser!(bad).isValid]).toEqual([true, false]);

  const known = fc.constantFrom(...CASES.flatMap(([, ...values]) => values));
  const values = fc.oneof(known, fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(values, (value) => void expect(inBrowser!(value)).toEqual(onServer!(value))),
    { seed: 7, numRuns: 60, examples: [[good], [bad]] },
  );
});
