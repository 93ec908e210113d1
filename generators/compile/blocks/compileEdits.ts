import type { ListBlock } from '../../../src/contract/page/block.ts';
import type { CellEdit, Display } from '../../../src/contract/page/display.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { KeptSelectionSource } from '../../language/block.ts';
import type { CellEditSource } from '../../language/display.ts';
import { compileCall } from '../compileCall.ts';
import type { Cursor } from '../Cursor.ts';
import { compileExpression, expressionsOf, shapeOf } from '../expression/compileExpression.ts';
import { compileControl } from '../form/compileControl.ts';
import { listOf } from '../shapes.ts';

// What a person changes in a list's rows, and a call saves at once.

export function compileCellEdit(
  cursor: Cursor,
  { name, value }: Display,
  source: CellEditSource,
): CellEdit {
  const { widget, values, disabled } = source;
  const schema = shapeOf(cursor, value);
  return {
    schema,
    field: compileControl(cursor, name, schema, { widget, values, disabled }),
    call: compileCall(cursor.reading({ value: schema }), source).call,
  };
}

export function compileKeptSelection(
  cursor: Cursor,
  row: Schema,
  source: KeptSelectionSource,
): ListBlock['keptSelection'] {
  const inRow = cursor.reading({ row });
  return {
    selected: compileExpression(inRow.at('selected'), source.selected),
    ...expressionsOf(inRow, source, 'disabled'),
    call: compileCall(cursor.reading({ rows: listOf(row), value: { type: 'boolean' } }), source)
      .call,
  };
}
