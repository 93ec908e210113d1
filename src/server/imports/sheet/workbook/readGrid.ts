import { CellText } from './CellText.ts';
import type { DateStyles } from './DateStyles.ts';
import type { PartReader } from './openParts.ts';

/** Excel's own bounds. */
const [MOST_ROWS, MOST_COLUMNS] = [1_048_576, 16_384];
const SECONDS_A_DAY = 86_400;

/** What a workbook's sheets share. */
export interface Shared {
  strings: readonly string[];
  dateStyles: DateStyles;
  /** The number that stands for 1970-01-01. */
  unixEpoch: number;
}

/** A reader that fills `grid` with a sheet's cells, each as text at its own row and column. */
export function readGrid(grid: string[][], shared: Shared): PartReader {
  const content = new CellText();
  let row: string[] = [];
  let cell = { column: -1, type: 'n', style: 0 };
  return {
    open(tag, attribute) {
      content.open(tag);
      if (tag === 'row') {
        const number = Number(attribute('r') ?? grid.length + 1);
        if (!(number > grid.length && number <= MOST_ROWS)) throw new RangeError('misplaced row');
        while (grid.length < number) grid.push((row = []));
        cell.column = -1;
      } else if (tag === 'c') {
        const column = columnOf(attribute('r')) ?? cell.column + 1;
        if (column >= MOST_COLUMNS) throw new RangeError('misplaced cell');
        cell = { column, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
      }
    },
    text: (text) => content.add(text),
    close(tag) {
      content.close(tag);
      const stored = tag === 'c' && content.take();
      if (!stored) return;
      while (row.length < cell.column) row.push('');
      row[cell.column] = textOf(stored, cell, shared);
    },
  };
}

/** `A7` is in column 0, and `AA7` in column 26. */
function columnOf(address = ''): number | undefined {
  const [letters] = /^[A-Z]+/.exec(address) ?? [];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function textOf(stored: string, cell: { type: string; style: number }, shared: Shared): string {
  switch (cell.type) {
    case 's': {
      const text = shared.strings[Number(stored)];
      if (text === undefined) throw new RangeError('missing string');
      return text;
    }
    case 'b':
      return String(stored === '1' || stored === 'true');
    case 'd':
      return wallTime(stored.replace('Z', ''));
    case 'n':
      return (shared.dateStyles.has(cell.style) && dateOf(stored, shared)) || plainNumber(stored);
    // Also a failed formula, so that its #N/A is named as a problem and not taken for an empty cell.
    default:
      return stored;
  }
}

/** A date cell has no zone. Its time is a fraction that can fall just short of the second. */
function dateOf(stored: string, { unixEpoch }: Shared): string | undefined {
  const date = new Date(Math.round((Number(stored) - unixEpoch) * SECONDS_A_DAY) * 1000);
  return date.getUTCFullYear() <= 9999 ? wallTime(date.toISOString()) : undefined;
}

const wallTime = (iso: string): string =>
  iso.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');

/** A spreadsheet shows fifteen digits, and stores 0.1 + 0.2 with a stray seventeenth. */
function plainNumber(stored: string): string {
  const number = Number(stored);
  return Math.abs(number) >= 1e15 ? number.toExponential() : String(Number(number.toPrecision(15)));
}
