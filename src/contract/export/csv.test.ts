import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY, textCell } from './Cell.ts';
import { csvLine, csvText } from './csv.ts';

const read = (rows) => parse(csvText(rows), { bom: true });

test.each(['=1+1', '+60123', '-1', '@SUM(A1)', ' =1', '\u3000＝1', '\tx', '\rx', '\u0001=1'])(
  'the text %j gets an apostrophe',
  (text) => expect(read([[textCell(text)]])).toEqual([[`'${text}`]]),
);

test.each([
  ['a;=1+1;', "a;'=1+1;"],
  ['a\n=1+1', "a\n'=1+1"],
  ['List:\n- one; - two', 'List:\n- one; - two'],
  ['a@example.com, 1+1=2', 'a@example.com, 1+1=2'],
])('%j is written as %j', (text, written) => {
  expect(read([[textCell(text)]])).toEqual([[written]]);
});

test('numbers stay bare numbers, negative ones too', () => {
  const number = (value, style) => ({ type: 'number', value, style });
  const cells = [
    number(-1200.5, 'amount'),
    number(0.125, 'amount'),
    number(-3, 'plain'),
    number(2, 'percent'),
  ];
  expect(csvLine([...cells, EMPTY])).toBe('-1200.50,0.125,-3,2%,\r\n');
});

test('any text reads back in its own cell, changed by nothing but apostrophes', () => {
  const unit = fc.constantFrom(...'=+-@;,"\r\n\t a1陈😀');
  const row = fc.array(fc.string({ unit }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(row, (texts) => {
      const rows = parse(csvLine(texts.map(textCell)), { skip_empty_lines: true });
      expect(rows.map((cells) => cells.map((cell) => cell.replaceAll("'", '')))).toEqual([texts]);
      expect(rows[0].filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }),
    { seed: 3, numRuns: 300 },
  );
});
