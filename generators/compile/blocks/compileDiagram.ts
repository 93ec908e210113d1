import type { DiagramBlock, NodeItem } from '../../../src/contract/page/diagram.ts';
import type { NodeSearch, Vacancy } from '../../../src/contract/page/diagram.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { StepsSource } from '../../language/action.ts';
import type { DiagramSource, NodeSearchSource, VacancySource } from '../../language/diagram.ts';
import { unknownName } from '../../source/suggest.ts';
import { compileDisplay } from '../compileDisplay.ts';
import { compileNames } from '../compileGuard.ts';
import { compileSteps } from '../compileSteps.ts';
import { compileKey, compileText, textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { compileExpression, expressionsOf } from '../expression/compileExpression.ts';
import { pathExpression } from '../expression/compileExpression.ts';
import { propertiesOf, shapeAt } from '../shapes.ts';
import type { Body } from './Body.ts';
import { compileRows, type CompiledRows } from './compileRows.ts';

const PAGE_SIZE = 20;

export function compileDiagram(cursor: Cursor, source: DiagramSource): Body<DiagramBlock> {
  const { input, rowKey = 'id', vacancy, search } = source;
  // The first node is asked for without a key, so a required input must be under `with`.
  const { call, needs, answer, row, operation } = compileRowsBy(cursor, source, []);
  const { type } = propertiesOf(operation?.input ?? {}).get(input) ?? {};
  const inRow = cursor.reading({ row });
  checkKey(cursor.at('rowKey'), row, rowKey);
  return {
    ...{ type: 'diagram', call, needs, input, key: pathExpression('row', rowKey) },
    ...expressionsOf(inRow, source, 'above', 'count'),
    node: compileExpression(cursor.reading({ data: answer }).at('node'), source.node),
    items: compileItems(inRow.at('items'), Object.entries(source.items)),
    isNumbered: type === 'integer' || type === 'number',
    direction: source.direction ?? 'down',
    pageSize: source.pageSize ?? PAGE_SIZE,
    open: compileOpen(inRow, source.open),
    vacancy: vacancy && compileVacancy(inRow.at('vacancy'), vacancy),
    search: search && compileSearch(cursor, source, search),
    home: compileKey(cursor.at('home'), source.home ?? 'diagram.home'),
  };
}

function compileRowsBy(cursor: Cursor, source: NodeSearchSource, supplied: string[]): CompiledRows {
  const rows = compileRows(cursor, source, supplied);
  const inputs = rows.operation && propertiesOf(rows.operation.input).keys();
  if (inputs) compileNames(cursor.at('input'), 'input', source.input, inputs);
  return rows;
}

function checkKey(cursor: Cursor, row: Schema, path: string): void {
  if (!shapeAt(row, path)) cursor.report(unknownName('column', path, propertiesOf(row).keys()));
}

function compileItems(
  cursor: Cursor,
  items: [string, DiagramSource['items'][string]][],
): NodeItem[] {
  return items.map(([name, item]) => ({
    ...compileDisplay(cursor.at(name), 'row', name, item ?? {}),
    card: item?.card,
  }));
}

function compileOpen(cursor: Cursor, source: StepsSource | undefined): DiagramBlock['open'] {
  return source && compileSteps(cursor.at('open'), source, { title: 'ui.view' }).steps;
}

function compileVacancy(cursor: Cursor, source: VacancySource): Vacancy {
  return {
    ...expressionsOf(cursor, source, 'locked'),
    when: compileExpression(cursor.at('when'), source.when),
    label: compileText(cursor.at('label'), source.label),
    lockedLabel: textOf(cursor, source, 'lockedLabel'),
    open: compileOpen(cursor, source.open),
  };
}

function compileSearch(
  outer: Cursor,
  { rowKey = 'id', items }: DiagramSource,
  source: NodeSearchSource,
): NodeSearch {
  const cursor = outer.at('search');
  const { call, row } = compileRowsBy(cursor, source, [source.input]);
  checkKey(cursor.at('call'), row, rowKey);
  const shown = Object.entries(items).filter(
    ([, item]) => item?.card === 'title' || item?.card === 'subtitle',
  );
  return {
    call,
    input: source.input,
    label: compileKey(cursor.at('label'), source.label ?? 'diagram.search'),
    items: compileItems(cursor.reading({ row }), shown),
  };
}
