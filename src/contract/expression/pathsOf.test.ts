import { expect, it } from 'vitest';
import { pathsOf, readsFrom } from './pathsOf.ts';

it.each([
  ["'form.a'", []],
  ["form['a'].b[0]", ['form.a.b.0']],
  ['form.rows[row.index].price', ['form.rows', 'row.index']],
  ['!a ? -b : max(c, [d][0]) + e', ['a', 'b', 'c', 'd', 'e']],
])('finds what %s reads', (expression, want) => {
  expect(pathsOf(expression).map((path) => path.join('.'))).toEqual(want);
});

it('tells a name from a property that is spelt the same', () => {
  expect(readsFrom('terms.value > 0', ['value'])).toBe(false);
  expect(readsFrom('terms.limit > value', ['value'])).toBe(true);
});
