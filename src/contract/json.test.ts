import { describe, expect, it } from 'vitest';
import { isEmpty, mapValues, readPath } from './json.ts';

describe('readPath', () => {
  const root = { a: { b: [{ c: 0 }] }, 'x.y': 1, text: 'abc' };

  it.each([
    ['a.b.0.c', 0],
    [['x.y'], 1],
    ['', root],
    ['a.missing.deeper', undefined],
    ['text.length', undefined],
    ['constructor', undefined],
    ['a.__proto__', undefined],
    ['a.b.map', undefined],
  ])('reads %j', (path, want) => {
    expect(readPath(root, path)).toBe(want);
  });
});

it('counts as empty only what a person left blank', () => {
  const values = [null, undefined, '', ' \u3000', [], 0, false, '0', [null]];
  expect(values.filter((value) => !isEmpty(value))).toEqual([0, false, '0', [null]]);
});

it('maps a key named __proto__ like any other', () => {
  const mapped = mapValues(JSON.parse('{"__proto__": 1}'), (value) => ({ value }));
  expect(Object.entries(mapped)).toEqual([['__proto__', { value: 1 }]]);
});
