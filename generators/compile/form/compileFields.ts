import { mapValues } from '../../../src/contract/json.ts';
import { propertyOf, type Schema } from '../../../src/contract/schema.ts';
import type { FieldSource, FieldsSource } from '../../language/field.ts';
import { unknownName } from '../../source/suggest.ts';
import { compileNames } from '../compileGuard.ts';
import type { Cursor } from '../Cursor.ts';
import { propertiesOf } from '../shapes.ts';
import { compileField } from './compileField.ts';
import { withAllLocals, withLocals } from './withLocals.ts';

/** A field as a page lists it. */
export interface Listed {
  name: string;
  source: FieldSource;
  cursor: Cursor;
}

/** The fields that a page lists. With no list: every input, but for those in `except`. */
export function listFields(
  cursor: Cursor,
  object: Schema,
  source: FieldsSource | undefined,
  except: readonly string[] = [],
): Listed[] {
  if (source) {
    return Object.entries(source).map(([name, own]) => ({
      name,
      source: own ?? {},
      cursor: cursor.at(name),
    }));
  }
  return Object.entries(object.properties ?? {})
    .filter(([name, { readOnly }]) => !readOnly && !except.includes(name))
    .map(([name]) => ({ name, source: {}, cursor }));
}

export interface Coverage {
  /** Where a left-out field is reported. */
  cursor: Cursor;
  /** Whether an input gets its value from elsewhere than a field. */
  isSupplied: (name: string) => boolean;
}

/** Gives an object's schema with an `x-field` on each listed property, in the listed order. */
export function compileFields(
  declared: Schema,
  listed: readonly Listed[],
  coverage: Coverage,
): Schema {
  const object = withLocals(declared, listed);
  const parent = withAllLocals(declared, listed);
  const drawn = new Map<string, Schema>();
  const unseen = new Set<string>();

  for (const { name, source, cursor } of listed) {
    const property = propertyOf(object, name);
    if (!property || drawn.has(name)) {
      const known = propertiesOf(declared).keys();
      cursor.report(
        property ? `The field "${name}" is listed twice.` : unknownName('field', name, known),
      );
      continue;
    }
    const isLocal = !propertyOf(declared, name);
    if (source.local && !isLocal)
      cursor.at('local').report(`"${name}" is an input of the call, so it cannot be local.`);

    const inside = cursor.reading({ parent });
    drawn.set(
      name,
      compileField(inside, { name, holder: object, schema: property, isLocal }, source),
    );
    compileNames(cursor.at('parts'), 'field', source.parts, propertiesOf(declared).keys());
    for (const part of source.parts ?? []) unseen.add(part);
  }

  for (const [name, property] of Object.entries(object.properties ?? {})) {
    const isNeeded = object.required?.includes(name) === true || 'x-required' in property;
    if (!isNeeded || property.readOnly || drawn.has(name) || unseen.has(name)) continue;
    if (coverage.isSupplied(name)) continue;
    if (property.const !== undefined || property.default !== undefined) unseen.add(name);
    else
      coverage.cursor.report(
        `The required field "${name}" is left out. List it, or give it under "with".`,
      );
  }

  const rest = mapValues(object.properties ?? {}, (property, name): Schema =>
    unseen.has(name) ? { ...property, 'x-field': { widget: 'hidden' } } : property,
  );
  const undrawn = Object.entries(rest).filter(([name]) => !drawn.has(name));
  const demanded = listed.filter(({ source }) => source.required === true).map(({ name }) => name);
  return {
    ...object,
    properties: Object.fromEntries([...drawn, ...undrawn]),
    required: [...new Set([...(object.required ?? []), ...demanded])],
  };
}
