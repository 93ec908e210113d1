import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseJson, stringifyJson } from './losslessJson.ts';

const seeded = { seed: 14, numRuns: 300 };

it.each([
  ['9007199254740991', 9007199254740991],
  ['9007199254740993', 9007199254740993n],
  ['[-9223372036854775808]', [-9223372036854775808n]],
  ['"9007199254740993"', '9007199254740993'],
  ['{"a\\"9007199254740993":0.30000000000000004}', { 'a"9007199254740993': 0.30000000000000004 }],
  ['["\\\\",9007199254740993]', ['\\', 9007199254740993n]],
])('reads %s, and writes it back the same', (text, want) => {
  expect(parseJson(text)).toEqual(want);
  expect(stringifyJson(want)).toBe(text);
});

it.each(['{9007199254740993: 1}', '09007199254740993', '[9007199254740993'])(
  'refuses %s, as JSON does',
  (text) => {
    expect(() => parseJson(text)).toThrow(SyntaxError);
  },
);

it('brings a large ID through whole, whatever stands around it', () => {
  const ids = fc.bigInt({ min: 2n ** 53n, max: 2n ** 70n });
  fc.assert(
    fc.property(ids, fc.string({ unit: 'binary' }), fc.integer(), (id, text, count) => {
      const record = { before: `${text}"${id}\\`, id, list: [count / 100, -id] };
      expect(parseJson(stringifyJson(record))).toEqual(record);
    }),
    seeded,
  );
});

it('writes everything else as JSON does', () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      (value) => stringifyJson(value, 2) === JSON.stringify(value, null, 2),
    ),
    seeded,
  );
});
