import { propertyOf, type Schema } from '../../../src/contract/schema.ts';
import { plainName } from '../names.ts';

const indexes = new WeakMap<object, Map<string, Schema>>();

/** A schema's property of this name, however it is spelt there. */
export function propertyNamed(schema: Schema, name: string): Schema | undefined {
  const { properties } = schema;
  const exact = propertyOf(schema, name);
  if (exact ?? !properties) return exact;
  const index =
    indexes.get(properties) ??
    new Map(Object.entries(properties).map(([key, property]) => [plainName(key), property]));
  indexes.set(properties, index);
  return index.get(plainName(name));
}
