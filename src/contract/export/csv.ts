import type { Cell } from './Cell.ts';
import { cellText } from './cellText.ts';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** A byte order mark. Without it Excel reads the file in the computer's legacy encoding. */
export const CSV_START = '\uFEFF';

/** Spreadsheets skip blanks before a formula, and East Asian ones take full-width signs too. */
const FORMULA = /^(?=[\s\p{Cc}]*[=+\-@＝＋－＠]|[\t\r])/u;

/** Where Excel splits on semicolons it misses our quotes, and a cell can also begin after these. */
const INNER_FORMULA = /(?<=[;\r\n]"?)(?=[=+@＝＋＠]|[-－]\S)/gu;

/** One record with its line break. Text that could run as a formula gets an apostrophe before it. */
export function csvLine(cells: readonly Cell[]): string {
  const line = cells.map(toField).join(',');
  // Readers skip a blank line, which would lose a row that has one empty cell.
  return `${line || '""'}\r\n`;
}

/** A whole file. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return CSV_START + rows.map(csvLine).join('');
}

function toField(cell: Cell): string {
  if (cell.type !== 'text') return cellText(cell);
  const inert = cell.value.replace(FORMULA, "'").replace(INNER_FORMULA, "'");
  return `"${inert.replaceAll('"', '""')}"`;
}
