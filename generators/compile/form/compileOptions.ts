import type { OptionShape, OptionSource } from '../../../src/contract/page/field.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { FieldSource, OptionsSource } from '../../language/field.ts';
import { compileRows } from '../blocks/compileRows.ts';
import { compileChoices, compileDictionary, enumChoices } from '../compileChoices.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';
import { compileExpression, expressionsOf, shapeOf } from '../expression/compileExpression.ts';
import { isPlain, itemOf, propertiesOf } from '../shapes.ts';

const YES_NO: Schema = { enum: [true, false] };

/** Where a field's choices come from: the page's word first, then the contract's. */
export function compileOptions(
  cursor: Cursor,
  schema: Schema,
  source: FieldSource,
): OptionSource | undefined {
  const value = schema.type === 'array' ? itemOf(schema) : schema;
  const { options, choices, dictionary } = source;

  if (options !== undefined) {
    return fromData(
      cursor.at('options'),
      typeof options === 'string' ? { items: options } : options,
    );
  }
  if (choices)
    return { from: 'fixed', options: compileChoices(cursor.at('choices'), choices, value) };
  if (dictionary !== undefined) {
    return {
      from: 'dictionary',
      dictionary: compileDictionary(cursor.at('dictionary'), dictionary),
    };
  }
  if (schema.const !== undefined) return undefined;

  const declared = value['x-dictionary'] ?? schema['x-dictionary'];
  if (declared !== undefined) return { from: 'dictionary', dictionary: declared };
  if (value.type === 'boolean') {
    const isChosen = source.widget === 'select' || source.widget === 'radio';
    return isChosen ? { from: 'fixed', options: enumChoices(cursor, YES_NO) } : undefined;
  }
  const listed = enumChoices(cursor, value);
  return listed.length > 0 ? { from: 'fixed', options: listed } : undefined;
}

function fromData(cursor: Cursor, source: OptionsSource): OptionSource {
  const { call: name, search, items } = source;
  if (name === undefined) {
    if (items === undefined) cursor.report('Options need either "items" or a "call".');
    const list = shapeOf(cursor.at('items'), items ?? '[]');
    return {
      from: 'expression',
      items: String(items),
      ...optionShape(cursor, source, itemOf(list)),
    };
  }

  const supplied = search === undefined ? [] : [search];
  const { call, operation, row } = compileRows(cursor, { ...source, call: name }, supplied);
  if (operation)
    compileNames(cursor.at('search'), 'input', search, propertiesOf(operation.input).keys());
  return {
    ...{ from: 'call', call, search },
    ...expressionsOf(cursor, source, 'current'),
    ...optionShape(cursor, source, row),
  };
}

function optionShape(outer: Cursor, source: OptionsSource, option: Schema): OptionShape {
  const cursor = outer.reading({ option });
  const usual = (first: string, second: string): string => {
    if (isPlain(option)) return 'option';
    return `option.${propertiesOf(option).has(second) && !propertiesOf(option).has(first) ? second : first}`;
  };
  return {
    value: compileExpression(cursor.at('value'), source.value ?? usual('id', 'value')),
    label: compileExpression(cursor.at('label'), source.label ?? usual('name', 'label')),
    ...expressionsOf(cursor, source, 'children'),
  };
}
