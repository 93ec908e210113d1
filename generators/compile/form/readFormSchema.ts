import type { Schema } from '../../../src/contract/schema.ts';
import { checkKeywords } from '../../contract/checkKeywords.ts';
import { SchemaReader } from '../../contract/SchemaReader.ts';
import { checkExtensions } from '../checkExtensions.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';

/** Reads one of the plain JSON Schema files in `schemas/forms`. */
export function readFormSchema(cursor: Cursor, name: string): Schema {
  const { forms, settings } = cursor.project;
  const id = name.replace(/\.(ya?ml|json)$/, '');
  compileNames(cursor, 'schema', id, forms.keys());

  const file = forms.get(id);
  if (forms.has(id) && !file) cursor.report(`The schema "${id}" could not be read.`);
  if (file) cursor.compilation.problems.push(...checkKeywords(file, true));
  const document = file?.value;
  const reader = new SchemaReader(document, settings.formats);
  const schema = reader.complete(reader.read(document));
  for (const reference of reader.dangling)
    cursor.report(`In ${name}, "${reference}" leads nowhere.`);
  checkExtensions(schema, () => cursor.reading({ form: schema }));
  return schema;
}
