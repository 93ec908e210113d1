import type { Schema } from '../../../src/contract/schema.ts';
import type { FieldSource, FieldsSource } from '../../language/field.ts';
import type { Cursor } from '../Cursor.ts';
import { compileFields, listFields } from '../form/compileFields.ts';
import { withLocals } from '../form/withLocals.ts';
import { stepInto } from '../shapes.ts';

/** The inputs that a list's filters give. */
export function filterInputs(source: FieldsSource = {}): string[] {
  return Object.entries(source).flatMap(([name, field]) => field?.parts ?? [name]);
}

/** A filter must be able to say "either", and fit on one line. */
function asFilter(source: FieldSource, schema: Schema = {}): FieldSource {
  const hasChoices =
    source.options ?? source.choices ?? source.dictionary ?? schema['x-dictionary'];
  const isText = schema.type === 'string' && !schema.format && !schema.enum && !hasChoices;
  if (schema.type === 'boolean') return { widget: 'select', ...source };
  return isText ? { widget: 'text', ...source } : source;
}

/** The part of a list's input that the viewer sets, with an `x-field` on each property. */
export function compileFilters(cursor: Cursor, source: FieldsSource, input: Schema): Schema {
  const form = withLocals(input, listFields(cursor, input, source));
  const listed = listFields(cursor.reading({ form }), input, source).map((field) => ({
    ...field,
    source: asFilter(field.source, stepInto(input, field.name)),
  }));
  // The list's call has been checked for missing inputs already.
  const all = compileFields(input, listed, { cursor, isSupplied: () => true });

  const drawn = Object.entries(all.properties ?? {}).filter(([, schema]) => schema['x-field']);
  return {
    type: 'object',
    properties: Object.fromEntries(drawn),
    required: all.required?.filter((name) => drawn.some(([one]) => one === name)),
    'x-rules': all['x-rules'],
  };
}
