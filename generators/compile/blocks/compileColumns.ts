import { pathsOf } from '../../../src/contract/expression/pathsOf.ts';
import type { Column } from '../../../src/contract/page/display.ts';
import type { TableSource } from '../../language/block.ts';
import type { ColumnSource } from '../../language/display.ts';
import { compileDisplay } from '../compileDisplay.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';
import { compileExpression, pathExpression } from '../expression/compileExpression.ts';
import { isPlain, itemOf, propertiesOf, stepInto } from '../shapes.ts';
import { compileCellEdit } from './compileEdits.ts';
import type { CompiledRows } from './compileRows.ts';

/** The keys that an operation sorts by, or undefined if its contract does not list them. */
export function sortKeysOf({
  operation,
  style,
  row,
}: Pick<CompiledRows, 'operation' | 'style' | 'row'>): string[] | undefined {
  const { sorting, paging } = style;
  if (!operation) return undefined;
  if (!sorting) {
    const inBrowser = [...propertiesOf(row)].filter(([, shape]) => isPlain(shape));
    return paging.by === 'none' ? inBrowser.map(([name]) => name) : [];
  }

  const input = stepInto(operation.input, sorting.key) ?? {};
  const listed = (input.type === 'array' ? itemOf(input) : input).enum;
  const values = listed?.filter((value) => typeof value === 'string');
  if (sorting.direction !== undefined) return values;
  // With no input for the direction, each listed value is a key inside one of the two patterns.
  const [before = '', after = ''] = sorting.descending.split('{key}');
  return values
    ?.filter((value) => value.startsWith(before) && value.endsWith(after))
    .map((value) => value.slice(before.length, value.length - after.length));
}

export function compileColumns(
  outer: Cursor,
  source: TableSource['columns'],
  rows: CompiledRows,
): Column[] {
  const plain = [...propertiesOf(rows.row)].filter(
    ([, shape]) => isPlain(shape) && !shape.writeOnly,
  );
  const listed = source ? Object.entries(source) : plain.map(([name]) => [name, null] as const);
  const cursor = outer.reading({ row: rows.row });
  return listed.map(([name, column]) => compileColumn(cursor.at(name), name, column ?? {}, rows));
}

function compileColumn(
  cursor: Cursor,
  name: string,
  source: ColumnSource,
  rows: CompiledRows,
): Column {
  const display = compileDisplay(cursor, 'row', name, source);
  const { width, pin, optional, card } = source;
  const sort = source.sort === true ? name : source.sort;

  const keys = sortKeysOf(rows);
  if (keys && sort) compileNames(cursor.at('sort'), 'sort key', sort, keys);
  // Where the contract lists no keys, the row's own plain properties are the best guess.
  const sortKey =
    sort ?? ((keys?.includes(name) ?? isPlain(propertiesOf(rows.row).get(name) ?? {})) && name);

  const isSummed = propertiesOf(rows.summary ?? {}).has(name);
  const summary = source.summary ?? (isSummed ? pathExpression('summary', [name]) : undefined);
  const summed = cursor.at('summary').reading(rows.summary ? { summary: rows.summary } : {});
  return {
    ...display,
    ...{ width, pin, optional, card },
    edit: source.edit && compileCellEdit(cursor.at('edit'), display, source.edit),
    sortKey: sortKey || undefined,
    summary: summary === undefined ? undefined : compileExpression(summed, summary),
    exportable:
      !['image', 'gallery', 'video', 'qr', 'file'].includes(display.format) &&
      readsOnlyRow(display.value),
  };
}

function readsOnlyRow(expression: string): boolean {
  try {
    return pathsOf(expression).every(([root]) => root === 'row');
  } catch {
    // The broken expression has been reported.
    return false;
  }
}
