import { expect, it } from 'vitest';
import { readOwn } from '../../../contract/json.ts';
import { sortRows } from './sortRows.ts';
import { flattenNodes, toNodes } from './toNodes.ts';

it('tells rows apart even if their keys are missing or the same', () => {
  const rows = [{ id: 1 }, { id: 1 }, { id: '1' }, {}, null, { id: 'row 1' }];
  expect(new Set(toNodes(rows, { rowKey: 'id' }).map(({ id }) => id)).size).toBe(rows.length);
});

it('sorts each level of a tree by itself', () => {
  const rows = [{ n: 9, below: [{ n: 2 }, { n: 1 }] }, { n: 3 }];
  const order = sortRows((row) => readOwn(row, 'n'), false, 'en');
  const flat = flattenNodes(toNodes(rows, { children: 'below' }, order));
  expect(flat.map((row) => readOwn(row, 'n'))).toEqual([3, 9, 1, 2]);
});

it.each([
  [false, [-3, '1.25', '1.5', 2, 2n ** 60n, 'a2', 'A10', null]],
  [true, ['A10', 'a2', 2n ** 60n, 2, '1.5', '1.25', -3, null]],
])('sorts numbers by size and empty values last (descending: %s)', (descending, sorted) => {
  const values = ['A10', null, '1.5', 2n ** 60n, 2, 'a2', -3, '1.25'];
  expect(sortRows((row) => row, descending, 'en')(values)).toEqual(sorted);
});
