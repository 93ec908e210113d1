import { expect, test } from 'vitest';
import { compareLines } from './compareLines.ts';

const numbered = (count: number, name: string) =>
  Array.from({ length: count }, (_, index) => `${name}${index + 1}\n`).join('');

test('shows each change with its line numbers, and folds what lies between', () => {
  const before = numbered(20, 'line');
  const lines = compareLines(before, before.replace('line1\n', '').replace('line20', 'last'));
  expect(lines.filter(({ kind }) => kind !== 'same')).toEqual([
    { kind: 'removed', text: 'line1', before: 1 },
    { kind: 'gap', text: '⋯' },
    { kind: 'removed', text: 'line20', before: 20 },
    { kind: 'added', text: 'last', after: 19 },
  ]);
  expect(compareLines(before, before)).toEqual([]);
});

test('texts with too many changes to compare are shown whole', () => {
  const texts = compareLines(numbered(1500, 'a'), numbered(1500, 'b')).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['a1500', 'b1', 'b1500']));
});
