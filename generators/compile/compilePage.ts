import { mapValues } from '../../src/contract/json.ts';
import type { Page } from '../../src/contract/page/page.ts';
import type { PageSource } from '../language/page.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import { compileBlocks } from './blocks/compileBlocks.ts';
import { compileCall } from './compileCall.ts';
import { compileGuard, impliedByBlocks } from './compileGuard.ts';
import { compileReceipt } from './compileReceipt.ts';
import { compileText } from './compileText.ts';
import { Cursor, type Compilation } from './Cursor.ts';
import { shapeOf } from './expression/compileExpression.ts';
import { recordOf } from './shapes.ts';
import { viewerShapes } from './viewerShapes.ts';

/** The names that the renderer gives, which a page's own data may not take. */
const RESERVED = [
  ...['user', 'device', 'params', 'data', 'result'],
  ...['row', 'selection', 'filters', 'summary'],
  ...['form', 'terms', 'refusal', 'parent', 'value', 'option'],
];

/** Compiles one page. What is wrong with it goes into the compilation's problems. */
export function compilePage(
  compilation: Compilation,
  id: string,
  file: SourceFile,
  source: PageSource,
): Page {
  const { params = {} } = source;
  let cursor = Cursor.open(compilation, file, {
    ...viewerShapes(compilation),
    params: recordOf(mapValues(params, (type) => ({ type }))),
  });

  let needs: string[] | undefined;
  const data = mapValues(source.data ?? {}, (call, name) => {
    const place = cursor.at('data', name);
    if (RESERVED.includes(name)) place.report(`The name "${name}" is taken. Choose another.`);
    const compiled = compileCall(place, call, { isLoad: true });
    needs ??= compiled.needs;
    cursor = cursor.reading({ [name]: compiled.answer });
    return compiled.call;
  });

  const refresh = source.refresh && { ...source.refresh, while: String(source.refresh.while) };
  if (refresh) shapeOf(cursor.at('refresh', 'while'), refresh.while);
  if (refresh && !source.data) cursor.at('refresh').report('There is no "data" to load again.');

  const receipt = source.receipt && compileReceipt(cursor.at('receipt'), source.receipt);
  const body = compileBlocks(cursor.at('body'), source.body);
  return {
    ...compileGuard(cursor, source, needs ?? impliedByBlocks(body)),
    ...{ id, params, data, refresh, receipt, body },
    title: compileText(cursor.at('title'), source.title),
    operations: cursor.unit.operations,
  };
}
