import type { Link, LinksBlock } from '../../../src/contract/page/block.ts';
import type { LinkSource, LinksSource } from '../../language/links.ts';
import { compileDisplays } from '../compileDisplay.ts';
import { compileGuard } from '../compileGuard.ts';
import { compileSteps, withOutcome } from '../compileSteps.ts';
import { textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { expressionsOf, shapeOf } from '../expression/compileExpression.ts';
import { itemOf } from '../shapes.ts';
import type { Body } from './Body.ts';
import { compileRecord } from './compileRecordBlocks.ts';

export function compileLinks(cursor: Cursor, source: LinksSource): Body<LinksBlock> {
  const [record, inside] = compileRecord(cursor, source);
  return {
    ...record,
    type: 'links',
    items: source.items.map((item, index) => compileLink(inside.at('items', index), item)),
    layout: source.layout ?? 'lines',
    empty: textOf(inside, source, 'empty'),
  };
}

function compileLink(outer: Cursor, source: LinkSource): Link {
  const each = source.each === undefined ? undefined : String(source.each);
  const cursor =
    each === undefined ? outer : outer.reading({ row: itemOf(shapeOf(outer.at('each'), each)) });
  if ((source.text === undefined) === (source.value === undefined)) {
    cursor.report('A link needs either "text" or "value".');
  }
  const text = textOf(cursor, source, 'text');
  const title = text && !text.values ? text.key : 'list.open';
  const { steps, needs, writes } = compileSteps(cursor.at('open'), source.open, { title });
  return {
    ...compileGuard(cursor, source, needs),
    ...expressionsOf(cursor, source, 'value', 'count', 'tone'),
    ...{ each, text, icon: source.icon },
    notes: compileDisplays(cursor.at('notes'), each ? 'row' : 'data', source.notes ?? {}),
    open: writes ? withOutcome(steps) : steps,
  };
}
