import assert from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import type { Cell } from '../../contract/export/Cell.ts';
import type { Sheet } from '../../contract/export/createSheet.ts';
import { flattenRows } from '../../contract/export/flattenRows.ts';
import { isList, readPath } from '../../contract/json.ts';
import type { ListStyle } from '../../contract/wire/profile.ts';
import type { Step } from '../db/withSnapshot.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';
import { operationOf, type ListSource } from './ListSource.ts';

/** A worksheet has room for a little more. */
const MOST_ROWS = 1_000_000;
const PAGE_SIZE = 200;
const PIECE = 100;

interface FilteredList extends ListSource {
  input: Record<string, unknown>;
}

export interface Line {
  cells: Cell[];
  /** The header and the summary. */
  isBold?: boolean;
}

/** Calls a list's operation as the caller, page after page, and gives its lines in pieces. */
export async function* readLines(
  call: Call,
  step: Step,
  source: FilteredList,
  sheet: Sheet,
): AsyncGenerator<Line[], void> {
  const { id, list: style } = operationOf(source);
  assert(style, `${id} is not a list`);
  const input = { ...defaultSort(source, style), ...source.input };
  const valueAt = (data: unknown, path?: string): unknown =>
    path === undefined ? undefined : readPath(data, path);
  let summary: Cell[] | undefined;

  for (let page = 0, count = 0; ; page += 1) {
    const { data, total } = await step(async (db) => {
      const slice = { ...input, ...pagingInput(style, page) };
      const answer = await call.operations.invokeByName({ ...call, db }, id, slice);
      const size = Number(valueAt(answer, style.total) ?? NaN);
      if (size > MOST_ROWS) throw Refusal.of('errors.exportTooLarge', { limit: MOST_ROWS });
      return { data: answer, total: size };
    });
    const rows = readPath(data, style.rows);
    assert(isList(rows), `${id} gave no rows`);
    count += rows.length;
    assert(count <= MOST_ROWS, `${id} does not come to an end`);

    // Only the first answer's summary is sure to be of the same moment as the rows.
    if (page === 0) summary = sheet.summary(valueAt(data, style.summary));
    const header = page === 0 ? [{ cells: sheet.header, isBold: true }] : [];
    yield* inPieces(header, flattenRows(rows, source.list.children), sheet);
    if (rows.length === 0 || count >= total || style.paging.by === 'none') break;
  }
  if (summary) yield [{ cells: summary, isBold: true }];
}

/** Writing cells is the costly part, so other calls get a turn after every few. */
async function* inPieces(header: Line[], rows: unknown[], sheet: Sheet): AsyncGenerator<Line[]> {
  const next = (): Line[] => rows.splice(0, PIECE).map((row) => ({ cells: sheet.row(row) }));
  yield [...header, ...next()];
  while (rows.length > 0) {
    await setImmediate();
    yield next();
  }
}

function pagingInput({ paging }: ListStyle, index: number): Record<string, number> {
  if (paging.by === 'none') return {};
  assert(paging.by === 'page' && paging.size, 'this server pages by number and size');
  return { [paging.page]: paging.first + index, [paging.size]: PAGE_SIZE };
}

/** The order that the screen starts in, unless the input has one of its own. */
function defaultSort(
  { list: { sort }, input }: FilteredList,
  { sorting }: ListStyle,
): Record<string, string> {
  if (!sort || !sorting?.direction || sorting.key in input) return {};
  const direction = sort.descending ? sorting.descending : sorting.ascending;
  return { [sorting.key]: sort.key, [sorting.direction]: direction };
}
