import { DEFINITIONS, mapChildren, type Schema } from '../../../src/contract/schema.ts';
import type { Cursor } from '../Cursor.ts';
import { compileField } from './compileField.ts';

/** The definitions that the drawn fields of a schema refer to. */
function referredTo(schema: Schema): string[] {
  if (schema.$ref) return [schema.$ref.slice(DEFINITIONS.length)];
  const names: string[] = [];
  mapChildren({ ...schema, $defs: undefined }, (child) => {
    if (child['x-field']) names.push(...referredTo(child));
    return child;
  });
  return names;
}

/** Gives a form's schema its `$defs`, with fields compiled for those that the form can reach. */
export function withDefinitions(cursor: Cursor, drawn: Schema, input: Schema): Schema {
  if (!input.$defs) return drawn;
  const $defs = { ...input.$defs };
  const reached = new Set(referredTo(drawn));
  for (const name of reached) {
    const slot = { name, holder: input, schema: input.$defs[name] ?? {}, isNameless: true };
    const definition = compileField(cursor, slot, {});
    $defs[name] = definition;
    for (const other of referredTo(definition)) reached.add(other);
  }
  return { ...drawn, $defs };
}
