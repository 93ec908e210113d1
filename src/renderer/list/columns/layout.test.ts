import { expect, it } from 'vitest';
import type { Column } from '../../../contract/page/display.ts';
import { layoutOf } from './layout.ts';

const column = (name: string, more: Partial<Column> = {}): Column => ({
  name,
  label: name,
  value: 'row',
  format: 'text',
  exportable: true,
  ...more,
});
const columns = [column('a', { pin: 'start' }), column('b'), column('c', { optional: true })];

it('fits saved settings to a page that has changed since', () => {
  const saved = [
    { name: 'gone' },
    { name: 'b', width: 1e9, pin: 'top' },
    { name: 'b' },
    { name: 'a', isShown: false },
  ];
  expect(layoutOf(columns, { density: 'small', columns: saved })).toEqual({
    density: 'small',
    columns: [
      { name: 'b', isShown: true, width: 960 },
      { name: 'a', isShown: false },
      { name: 'c', isShown: false },
    ],
  });
});

it.each([null, 'x', [], { density: 'huge', columns: [null, 3, {}] }])('ignores %j', (saved) => {
  expect(layoutOf(columns, saved)).toEqual(layoutOf(columns));
});

it('never leaves a table without columns', () => {
  const saved = { columns: [{ name: 'b', isShown: false }] };
  expect(layoutOf([column('b')], saved).columns).toEqual([{ name: 'b', isShown: true }]);
});
