import { expect, test } from 'vitest';
import { cellText } from './cellText.ts';
import { createSheet } from './createSheet.ts';
import { flattenRows } from './flattenRows.ts';

const column = (name, more = {}) => ({
  ...{ name, label: name, value: `row.${name}`, format: 'text', exportable: true },
  ...more,
});
const places = [{ value: 'perak', label: 'Perak', children: [{ value: 'ipoh', label: 'Ipoh' }] }];
const sheet = createSheet(
  [
    column('photo', { format: 'image' }),
    column('place', { dictionary: 'places' }),
    column('size', { options: [{ value: 1, label: 'small' }] }),
    column('share', { value: 'row.price / data.total', exportable: false }),
    column('price', { format: 'amount', hide: 'row.isFree', summary: 'summary.price' }),
    column('note', { hide: 'params.brief', summary: 'data.note' }),
  ],
  { translate: (key) => `<${key}>`, dictionary: () => places },
);
const texts = (cells) => cells.map(cellText);

test('a line has the columns that a row alone can fill', () => {
  const row = { place: 'ipoh', size: 1, price: 5, note: 'Hi' };
  expect(texts(sheet.header)).toEqual(['<place>', '<size>', '<price>', '<note>']);
  expect(texts(sheet.row(row))).toEqual(['Ipoh', '<small>', '5.00', 'Hi']);
  expect(texts(sheet.row({ ...row, isFree: true }))).toEqual(['Ipoh', '<small>', '', 'Hi']);
});

test('the summary is labelled, and missing where the answer has none', () => {
  expect(texts(sheet.summary({ price: 9.9 }))).toEqual(['<sheet.total>', '', '9.90', '']);
  expect(sheet.summary(undefined)).toBeUndefined();
});

test('tree rows follow their parent', () => {
  const rows = [{ id: 1, below: [{ id: 2, below: [{ id: 3 }] }, { id: 4 }] }, { id: 5 }];
  expect(flattenRows(rows, 'below').map(({ id }) => id)).toEqual([1, 2, 3, 4, 5]);
});
