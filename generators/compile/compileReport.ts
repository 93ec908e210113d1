import type { Report } from '../../src/contract/page/block.ts';
import type { ReportSource } from '../language/report.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import { compileBlocks } from './blocks/compileBlocks.ts';
import { compileChartShape } from './blocks/compileChart.ts';
import { filterInputs } from './blocks/compileFilters.ts';
import { compileTable } from './blocks/compileList.ts';
import { compileRows } from './blocks/compileRows.ts';
import { compileDisplays } from './compileDisplay.ts';
import { compileGuard } from './compileGuard.ts';
import { compileText } from './compileText.ts';
import { Cursor, type Compilation } from './Cursor.ts';
import { expressionsOf } from './expression/compileExpression.ts';
import { recordOf } from './shapes.ts';
import { viewerShapes } from './viewerShapes.ts';

export function compileReport(
  compilation: Compilation,
  name: string,
  file: SourceFile,
  source: ReportSource,
): Report {
  const cursor = Cursor.open(compilation, file, viewerShapes(compilation));
  const { chart, figures = {} } = source;
  const rows = compileRows(cursor, source, [...filterInputs(source.filters), chart?.period ?? '']);
  const { needs, ...table } = compileTable(cursor, source, 'table', rows);
  const summary = rows.summary ?? (rows.operation ? recordOf({}) : {});
  const inAnswer = cursor.reading({ data: rows.answer });
  return {
    name,
    ...expressionsOf(inAnswer, source, 'caption'),
    title: compileText(cursor.at('title'), source.title),
    list: { ...table, ...compileGuard(cursor, {}, needs), id: 'list' },
    figures: compileDisplays(cursor.at('figures').reading({ summary }), 'summary', figures),
    chart: chart && compileChartShape(cursor.at('chart'), chart, rows),
    body: source.body && compileBlocks(inAnswer.at('body'), source.body),
    operations: cursor.unit.operations,
  };
}
