import { expect, test } from 'vitest';
import { toCell } from './toCell.ts';

const labels = new Map([
  ['1', 'One'],
  ['b', 'Bee'],
]);
const style = { translate: (key) => key, timeZone: 'Asia/Kuala_Lumpur' };
const text = (value) => ({ type: 'text', value });

test.each([
  ['amount', null, { type: 'empty' }],
  ['amount', 0, { type: 'number', value: 0, style: 'amount' }],
  ['amount', '-12.50', { type: 'number', value: -12.5, style: 'amount' }],
  ['amount', 'n/a', text('n/a')],
  ['percent', 12.5, { type: 'number', value: 12.5, style: 'percent' }],
  ['number', '007', text('007')],
  ['number', '1234567890123456.5', text('1234567890123456.5')],
  ['number', 9007199254740993n, text('9007199254740993')],
  ['text', 1234567890123456, text('1234567890123456')],
  ['text', '12', text('12')],
  ['text', { a: 1 }, text('{"a":1}')],
  ['json', ['a'], text('["a"]')],
  ['boolean', false, text('ui.no')],
  ['date', '2026-03-09', { type: 'date', value: '2026-03-09' }],
  ['date', '2026-03-09T16:00:00Z', { type: 'date', value: '2026-03-10' }],
  ['date', '2026-02-30', text('2026-02-30')],
  ['relative', '2026-03-09T16:00:05Z', { type: 'dateTime', value: '2026-03-10 00:00:05' }],
  ['dateTime', '2026-03-09', { type: 'date', value: '2026-03-09' }],
  ['time', '09:30', text('09:30:00')],
])('as %s, %o is %o', (format, value, cell) => {
  expect(toCell(value, { ...style, format })).toEqual(cell);
});

test('a dictionary labels what it knows, and the rest stays', () => {
  expect(toCell([1, 'b', null, 'c'], { ...style, format: 'tag', labels })).toEqual(
    text('One, Bee, c'),
  );
});
