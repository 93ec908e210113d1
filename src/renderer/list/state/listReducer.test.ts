import { expect, it } from 'vitest';
import { writeSort } from './listQuery.ts';
import { listReducer, type ListEvent, type ListState } from './listReducer.ts';

const start: ListState = { page: 1, pageSize: 20, filters: {} };
const sort = { key: 'name', descending: true };

it.each<[ListEvent, Partial<ListState>]>([
  [{ type: 'filters', filters: { q: 'a' } }, { filters: { q: 'a' } }],
  [{ type: 'pageSize', pageSize: 50 }, { pageSize: 50 }],
  [{ type: 'sort', sort }, { sort }],
  [{ type: 'cycleSort', key: 'id' }, { sort: { key: 'id', descending: false } }],
  [{ type: 'period', period: 'week' }, { period: 'week' }],
  [{ type: 'page', page: 0 }, {}],
])('goes to the first page on %j', (event, changed) => {
  expect(listReducer({ ...start, page: 4 }, event, start)).toEqual({ ...start, ...changed });
});

it.each([
  [undefined, 'id', ['id', '-id', '']],
  [sort, 'id', ['id', '-id', '-name']],
  [sort, 'name', ['name', '-name', 'name']],
])('cycles from %j by clicks on %s', (first, key, orders) => {
  let state: ListState = { ...start, sort: first };
  const seen = orders.map(() => {
    state = listReducer(state, { type: 'cycleSort', key }, { ...start, sort: first });
    return writeSort(state.sort);
  });
  expect(seen).toEqual(orders);
});
