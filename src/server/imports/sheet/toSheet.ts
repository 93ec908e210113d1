import { findHeader, namesIn, type Vocabulary } from './findHeader.ts';
import { readCsv } from './readCsv.ts';
import { readWorkbook } from './workbook/readWorkbook.ts';
import { MOST_ROWS, Unreadable, type Row, type Sheet } from './Sheet.ts';

export interface Request {
  bytes: Uint8Array;
  vocabulary: Vocabulary;
  /** The columns that must be there, each with what to call it if it is not. */
  required: Record<string, string>;
}

export type Reply = { sheet: Sheet } | { reason: Unreadable['reason'] };

/** The table in a file, or why there is none, as plain data that can cross threads. */
export async function toReply(request: Request): Promise<Reply> {
  try {
    return { sheet: await toSheet(request) };
  } catch (error) {
    if (error instanceof Unreadable) return { reason: error.reason };
    throw error;
  }
}

/** A file is known by its first bytes, whatever it is called. */
async function toSheet({ bytes, vocabulary, required }: Request): Promise<Sheet> {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  // An xls file, or an xlsx file with a password.
  if (start === 'd0cf11e0') throw new Unreadable('errors.oldWorkbook');
  const csv = start === '504b0304' ? undefined : readCsv(bytes, vocabulary);
  const grids = csv ? [csv.grid] : await readWorkbook(bytes);

  const tables = grids
    .map((grid) => ({ grid, ...findHeader(grid, vocabulary) }))
    .sort((a, b) => b.score - a.score);
  const missingFrom = (names: unknown[] = []): string[] =>
    Object.entries(required).flatMap(([name, label]) => (names.includes(name) ? [] : [label]));
  const complete = tables.filter(({ names }) => missingFrom(names).length === 0);
  if (complete.length === 0) {
    throw new Unreadable('errors.missingColumns', {
      columns: missingFrom(tables[0]?.names).join(', '),
    });
  }

  const filled = complete
    .map((table) => readTable(table, vocabulary))
    .filter(({ rows }) => rows.length > 0);
  // Taking one of them would leave the others out without a word.
  if (filled.length > 1) throw new Unreadable('errors.severalTables');
  if (!filled[0]) throw new Unreadable('errors.noRows');
  return { ...filled[0], encoding: csv?.encoding };
}

interface Table {
  grid: string[][];
  index: number;
  names: (string | undefined)[];
}

function readTable({ grid, index, names }: Table, vocabulary: Vocabulary): Sheet {
  const titles = (grid[index] ?? []).map(tidy);
  const headers: Sheet['headers'] = {};
  for (const [at, name] of names.entries()) {
    if (name && headers[name])
      throw new Unreadable('errors.columnTwice', { column: titles[at] ?? name });
    if (name) headers[name] = titles[at];
  }

  const first = names.findIndex(Boolean);
  const repeatsHeader = (texts: string[]): boolean =>
    texts[first] === titles[first] &&
    namesIn(texts, vocabulary).every((name, at) => name === names[at]);
  const width = titles.findLastIndex(Boolean) + 1;
  const rows: Row[] = [];
  for (let at = index + 1; at < grid.length; at += 1) {
    const texts = (grid[at] ?? []).map(tidy);
    // Or a large table would be in memory twice.
    grid[at] = [];
    if (!texts.some(Boolean) || repeatsHeader(texts)) continue;
    if (rows.length === MOST_ROWS) throw new Unreadable('errors.tooManyRows', { limit: MOST_ROWS });
    const row: Row = { number: at + 1, cells: {} };
    for (const [position, name] of names.entries())
      if (name && texts[position]) row.cells[name] = texts[position];
    if (texts.slice(width).some(Boolean)) row.overflows = true;
    rows.push(row);
  }
  return { rows, headers, ignored: titles.filter((title, at) => title && !names[at]) };
}

/** Without what keeps a spreadsheet from making a number of it: `="012"` and `'012`. */
function tidy(cell: string): string {
  return cell
    .replace(/[\0\u200B\uFEFF\p{Surrogate}]/gu, '')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d+=@-])/, '')
    .normalize();
}
