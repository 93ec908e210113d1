import type { ListBlock } from '../../../src/contract/page/block.ts';
import type { ListSource } from '../../language/block.ts';
import { unknownName } from '../../source/suggest.ts';
import { compileActions } from '../compileActions.ts';
import { compileDisplays } from '../compileDisplay.ts';
import { compileNames } from '../compileGuard.ts';
import { compileSteps } from '../compileSteps.ts';
import { textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { listOf, propertiesOf, recordOf, shapeAt } from '../shapes.ts';
import type { Body } from './Body.ts';
import { compileColumns, sortKeysOf } from './compileColumns.ts';
import { compileKeptSelection } from './compileEdits.ts';
import { compileFilters, filterInputs } from './compileFilters.ts';
import { compileRows, type CompiledRows } from './compileRows.ts';

const PAGE_SIZE = 20;

export function compileList(
  cursor: Cursor,
  source: ListSource,
  look: ListBlock['look'],
): Body<ListBlock> {
  return compileTable(
    cursor,
    source,
    look,
    compileRows(cursor, source, filterInputs(source.filters)),
  );
}

/** The list itself, once its call is compiled. A report shares that call with its chart. */
export function compileTable(
  cursor: Cursor,
  source: ListSource,
  look: ListBlock['look'],
  rows: CompiledRows,
): Body<ListBlock> {
  const { call, needs, operation, row } = rows;
  const filters =
    source.filters &&
    operation &&
    compileFilters(cursor.at('filters'), source.filters, operation.input);
  const inRow = cursor.reading({ row });
  const inToolbar = cursor.reading({
    selection: listOf(row),
    filters: filters ?? (operation ? recordOf({}) : {}),
  });
  const actions = compileActions(inToolbar.at('actions'), source.actions);
  const inBar = inToolbar.at('bar').reading(rows.summary ? { summary: rows.summary } : {});
  const bar = source.bar && {
    figures: compileDisplays(inBar.at('figures'), 'summary', source.bar.figures),
    actions: compileActions(inBar.at('actions'), source.bar.actions),
  };
  const needsRows = [...actions, ...(bar?.actions ?? [])].some((action) => action.needs);
  if (source.layout && look !== 'cards') cursor.at('layout').report('"layout" is for "cards".');

  for (const key of ['rowKey', 'children'] as const) {
    const path = source[key];
    if (path === undefined || shapeAt(row, path)) continue;
    cursor.at(key).report(unknownName('column', path, propertiesOf(row).keys()));
  }
  return {
    ...{ type: 'list', look, needs, call, filters, actions, bar },
    layout: source.layout,
    keptSelection:
      source.keptSelection &&
      compileKeptSelection(cursor.at('keptSelection'), row, source.keptSelection),
    columns: operation ? compileColumns(cursor.at('columns'), source.columns, rows) : [],
    rowKey: source.rowKey ?? (propertiesOf(row).has('id') ? 'id' : undefined),
    sort: compileSort(cursor.at('sort'), source.sort, rows),
    pageSize: source.pageSize ?? PAGE_SIZE,
    select: source.select ?? (needsRows ? 'multiple' : undefined),
    children: source.children,
    open: source.open && compileSteps(inRow.at('open'), source.open, { title: 'ui.view' }).steps,
    rowActions: compileActions(inRow.at('rowActions'), source.rowActions),
    export: source.export ?? look === 'table',
    empty: textOf(cursor, source, 'empty'),
  };
}

function compileSort(
  cursor: Cursor,
  source: string | undefined,
  rows: CompiledRows,
): ListBlock['sort'] {
  if (source === undefined) return undefined;
  const key = source.replace(/^-/, '');
  const keys = sortKeysOf(rows);
  if (keys) compileNames(cursor, 'sort key', key, keys);
  return { key, descending: key !== source };
}
