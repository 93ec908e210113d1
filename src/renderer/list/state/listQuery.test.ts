import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withChanges } from '../../page/Navigation.ts';
import { withoutEmpty } from '../filters/filterValues.ts';
import { listQueryChanges, readListQuery, type StateShape } from './listQuery.ts';
import type { ListState } from './listReducer.ts';
import { queryKeys } from './queryKeys.ts';

const start: ListState = { page: 1, pageSize: 20, filters: { q: 'tea' }, period: 'day' };
const shape: StateShape = {
  keys: queryKeys('list', ['id']),
  start,
  pageSizes: [10, 20],
  periods: ['day', 'week'],
  canSortBy: (key) => key === 'name',
  filters: {
    properties: {
      q: { type: 'string' },
      id: { type: 'integer' },
      size: { type: 'number', minimum: 0 },
      lang: { type: 'boolean' },
      tags: { type: 'array', items: { type: 'string' } },
      day: { type: 'string', format: 'date' },
      any: {},
    },
  },
};
const move = (query: URLSearchParams, to: ListState) =>
  withChanges(query, listQueryChanges(readListQuery(query, shape), to, shape));

it('writes short keys, clear of those that are taken', () => {
  const filters = { id: 7, size: 1.5, lang: false, tags: ['a', 'b'] };
  const to = { ...start, page: 2, sort: { key: 'name', descending: true }, filters };
  expect(decodeURIComponent(move(new URLSearchParams('id=1'), to).toString())).toBe(
    'id=1&q=&list.id=7&filter.size=1.5&list.lang=false&tags=a,b&sort=-name&page=2',
  );
});

it('reads back whatever it wrote, and writes nothing for the start', () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('12', 'null', '[a', 'a,b', '"', '书'));
  const filters = fc.record(
    {
      q: text,
      id: fc.oneof(fc.integer(), fc.constant(2n ** 60n)),
      size: fc.nat().map((hundredths) => hundredths / 100),
      lang: fc.boolean(),
      tags: fc.array(text),
      any: fc.oneof(text, fc.integer(), fc.boolean()),
    },
    { requiredKeys: [] },
  );
  const state = fc.record({
    page: fc.integer({ min: 1, max: 9999 }),
    pageSize: fc.constantFrom(10, 20),
    sort: fc.option(fc.record({ key: fc.constant('name'), descending: fc.boolean() }), {
      nil: undefined,
    }),
    filters: filters.map(withoutEmpty),
    period: fc.constantFrom('day', 'week'),
  });
  const property = fc.property(state, state, (first, second) => {
    const query = move(move(new URLSearchParams(), first), second);
    expect(readListQuery(query, shape)).toEqual(second);
    expect(move(query, start).size).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  ...[
    'page=0',
    'page=-1',
    'page=1.5',
    'page=1e3',
    'page=99999999999999999999',
    'size=0',
    'size=5000',
  ],
  ...['sort=-', 'sort=constructor', 'period=year', 'list.id=1.5', 'list.id=x', 'list.lang=1'],
  ...['filter.size=-2', 'filter.size=1e999', 'tags=[1]', 'tags=[', 'day=2026-02-30', '__proto__=1'],
])('ignores %s', (junk) => {
  expect(readListQuery(new URLSearchParams(junk), shape)).toEqual(start);
});
