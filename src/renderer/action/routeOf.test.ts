import { expect, it } from 'vitest';
import { routeOf } from './routeOf.ts';

const row = { id: 9007199254740993n, name: 'a/b&c', none: null };

it.each([
  ['/pets', undefined, '/pets'],
  ['/pets/:id', { id: 'row.id', page: '0' }, '/pets/9007199254740993?page=0'],
  ['/pets/:id', { id: 'row.name', q: 'row.name' }, '/pets/a%2Fb%26c?q=a%2Fb%26c'],
  ['/pets', { q: 'row.none' }, '/pets'],
])('fills %s with %j', (path, values, want) => {
  expect(routeOf({ path, with: values }, { row })).toBe(want);
});
