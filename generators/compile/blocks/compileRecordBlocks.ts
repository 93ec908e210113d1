import { isList } from '../../../src/contract/json.ts';
import type { ActionsBlock, CustomBlock, DetailBlock } from '../../../src/contract/page/block.ts';
import type { StatsBlock, TableBlock, TextBlock } from '../../../src/contract/page/block.ts';
import type { BlockSource, CustomSource, DetailSource } from '../../language/block.ts';
import type { RecordSource, StatsSource, TextBlockSource } from '../../language/block.ts';
import type { TableBlockSource } from '../../language/block.ts';
import { compileActions } from '../compileActions.ts';
import { compileLoad } from '../compileCall.ts';
import { compileDisplay, compileDisplays } from '../compileDisplay.ts';
import { compileNames } from '../compileGuard.ts';
import { textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { compileBindings, expressionsOf, shapeOf } from '../expression/compileExpression.ts';
import { itemOf, propertiesOf } from '../shapes.ts';
import type { Body } from './Body.ts';

// The blocks that show one record, which they may load themselves.

export function compileRecord(
  cursor: Cursor,
  source: RecordSource,
): [Omit<Body<ActionsBlock>, 'type'>, Cursor] {
  const { call, needs, inside: loaded } = compileLoad(cursor, source);
  const record = source.record === undefined ? undefined : String(source.record);
  const inside =
    record === undefined ? loaded : loaded.reading({ data: shapeOf(loaded.at('record'), record) });
  const actions = compileActions(inside.at('actions'), source.actions);
  return [{ call, record, needs, actions }, inside];
}

export function compileDetail(cursor: Cursor, source: DetailSource): Body<DetailBlock> {
  const [record, inside] = compileRecord(cursor, source);
  if (!source.items && !inside.shapes.data) cursor.report('A detail needs a "call" or "items".');
  const everything = [...propertiesOf(inside.shapes.data ?? {})].filter(
    ([, one]) => !one.writeOnly,
  );
  const items = source.items ?? Object.fromEntries(everything.map(([name]) => [name, null]));
  return {
    ...record,
    type: 'detail',
    items: compileDisplays(inside.at('items'), 'data', items),
    columns: source.columns,
  };
}

export function compileStats(cursor: Cursor, source: StatsSource): Body<StatsBlock> {
  const [record, inside] = compileRecord(cursor, source);
  return {
    ...record,
    type: 'stats',
    banner: source.banner,
    items: compileDisplays(inside.at('items'), 'data', source.items),
  };
}

export function compileTableBlock(cursor: Cursor, source: TableBlockSource): Body<TableBlock> {
  const [record, inside] = compileRecord(cursor, source);
  const inRow = inside.reading({ row: itemOf(shapeOf(inside.at('rows'), source.rows)) });
  return {
    ...record,
    type: 'table',
    rows: String(source.rows),
    columns: Object.entries(source.columns).map(([name, column]) => ({
      ...compileDisplay(inRow.at('columns', name), 'row', name, column ?? {}),
      card: column?.card,
    })),
    footer: compileDisplays(inside.at('footer'), 'data', source.footer ?? {}),
    empty: textOf(inside, source, 'empty'),
  };
}

export function compileTextBlock(cursor: Cursor, given: string | TextBlockSource): Body<TextBlock> {
  const source = typeof given === 'string' ? { text: given } : given;
  const [record, inside] = compileRecord(cursor, source);
  const { markdown, tone, icon }: TextBlockSource = source;
  const words = {
    text: textOf(inside, source, 'text'),
    ...expressionsOf<'value'>(inside, source, 'value'),
  };
  if ((words.text === undefined) === (words.value === undefined)) {
    cursor.report('A text block needs either "text" or "value".');
  }
  return { ...record, ...words, type: 'text', markdown, tone, icon };
}

export function compileActionsBlock(
  cursor: Cursor,
  source: NonNullable<BlockSource['actions']>,
): Body<ActionsBlock> {
  if (isList(source)) return { type: 'actions', actions: compileActions(cursor, source) };
  return { ...compileRecord(cursor, source)[0], type: 'actions' };
}

export function compileCustom(cursor: Cursor, source: CustomSource): Body<CustomBlock> {
  const [record, inside] = compileRecord(cursor, source);
  const { name, settings } = source;
  compileNames(cursor.at('name'), 'block', name, cursor.project.settings.blocks);
  return {
    ...record,
    type: 'custom',
    name,
    settings,
    with: compileBindings(inside.at('values'), source.values),
  };
}
