import type { ChartBlock, ChartShape } from '../../../src/contract/page/block.ts';
import type { ChartShapeSource, ChartSource } from '../../language/block.ts';
import { compileCall, type CompiledCall } from '../compileCall.ts';
import { enumChoices } from '../compileChoices.ts';
import { compileDisplay, compileDisplays } from '../compileDisplay.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';
import { shapeOf } from '../expression/compileExpression.ts';
import { itemOf, propertiesOf } from '../shapes.ts';
import type { Body } from './Body.ts';

export function compileChart(cursor: Cursor, source: ChartSource): Body<ChartBlock> {
  const loaded = compileCall(cursor, source, { isLoad: true, supplied: [source.period ?? ''] });
  const inFigures = cursor.reading({ data: loaded.answer }).at('figures');
  return {
    type: 'chart',
    figures: source.figures && compileDisplays(inFigures, 'data', source.figures),
    call: loaded.call,
    needs: loaded.needs,
    ...compileChartShape(cursor, source, loaded),
  };
}

export function compileChartShape(
  outer: Cursor,
  source: ChartShapeSource,
  loaded: CompiledCall,
): ChartShape {
  const cursor = outer.reading({ data: loaded.answer });
  const inRow = cursor.reading({ row: itemOf(shapeOf(cursor.at('rows'), source.rows)) });
  return {
    rows: String(source.rows),
    x: compileDisplay(inRow.at('x'), 'row', source.x, {}),
    series: compileDisplays(inRow.at('series'), 'row', source.series),
    kind: source.kind ?? 'bar',
    indicator: source.indicator,
    period: compilePeriod(cursor.at('period'), source.period, loaded),
  };
}

function compilePeriod(
  cursor: Cursor,
  input: string | undefined,
  { operation }: CompiledCall,
): ChartShape['period'] {
  if (input === undefined || !operation) return undefined;
  const inputs = propertiesOf(operation.input);
  compileNames(cursor, 'input', input, inputs.keys());
  const schema = inputs.get(input);
  if (!schema) return undefined;

  const dictionary = cursor.project.dictionaries[schema['x-dictionary'] ?? ''];
  const options =
    dictionary?.filter(({ value }) => schema.enum?.includes(value) ?? true) ??
    enumChoices(cursor, schema);
  const initial = options.find(({ value }) => value === schema.default) ?? options[0];
  if (!initial)
    cursor.report(`The input "${input}" needs an enum or a dictionary to choose a period from.`);
  return initial && { input, options, initial: initial.value };
}
