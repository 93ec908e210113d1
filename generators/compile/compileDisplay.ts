import { splitPath } from '../../src/contract/json.ts';
import type { Display } from '../../src/contract/page/display.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { DisplaySource, DisplaysSource } from '../language/display.ts';
import { unknownName } from '../source/suggest.ts';
import { checkFormatSettings } from './checkSettings.ts';
import { chooseFormat } from './chooseFormat.ts';
import { compileDictionary, enumChoices } from './compileChoices.ts';
import { compileGuard } from './compileGuard.ts';
import { compileSteps } from './compileSteps.ts';
import { compileLabel } from './compileText.ts';
import type { Cursor } from './Cursor.ts';
import { expressionsOf, pathExpression, shapeOf } from './expression/compileExpression.ts';
import { itemOf, propertiesOf, stepInto } from './shapes.ts';

/** The name that holds the record, such as `row`. It also decides what an error calls the value. */
export type RecordName = 'row' | 'data' | 'summary' | 'form';

export function compileDisplay(
  cursor: Cursor,
  record: RecordName,
  name: string,
  source: DisplaySource,
): Display {
  // A property may have a dot in its own name.
  const steps = propertiesOf(cursor.shapes[record] ?? {}).has(name) ? [name] : splitPath(name);
  const shape =
    source.value === undefined
      ? findShape(cursor, record, steps)
      : shapeOf(cursor.at('value'), source.value);
  const item = shape?.type === 'array' ? itemOf(shape) : (shape ?? {});
  const lastName = steps.at(-1) ?? name;

  const dictionary =
    source.dictionary === undefined
      ? (item['x-dictionary'] ?? shape?.['x-dictionary'])
      : compileDictionary(cursor.at('dictionary'), source.dictionary);
  const options = dictionary === undefined && item.enum ? enumChoices(cursor, item) : undefined;
  // An unknown value has been reported, and its missing label would only repeat that.
  const label = shape ? compileLabel(cursor, lastName, shape, source.label) : name;
  const { signed, copy, icon, wide, settings } = source;
  const format = source.format ?? ((dictionary ?? options) ? 'tag' : chooseFormat(item, lastName));
  checkFormatSettings(cursor, format, settings);

  return {
    ...compileGuard(cursor, source),
    ...expressionsOf(cursor, source, 'tone'),
    ...{ name, label, format, dictionary, options, signed, copy, icon, wide, settings },
    value: String(source.value ?? pathExpression(record, steps)),
    open: source.open && compileSteps(cursor.at('open'), source.open, { title: label }).steps,
  };
}

export function compileDisplays(
  cursor: Cursor,
  record: RecordName,
  source: DisplaysSource,
): Display[] {
  return Object.entries(source).map(([name, item]) =>
    compileDisplay(cursor.at(name), record, name, item ?? {}),
  );
}

function findShape(cursor: Cursor, record: RecordName, steps: string[]): Schema | undefined {
  const start = cursor.shapes[record];
  if (!start) {
    cursor.report(
      `There is no record to take "${steps.join('.')}" from. Give the block a "call", or the item a "value".`,
    );
    return undefined;
  }
  let shape: Schema = start;
  for (const step of steps) {
    const next = stepInto(shape, step);
    if (!next) {
      const kind = record === 'row' ? 'column' : 'field';
      cursor.report(unknownName(kind, step, propertiesOf(shape).keys()));
      return undefined;
    }
    shape = next;
  }
  return shape;
}
