import { mapValues } from '../../../src/contract/json.ts';
import { propertyOf, type Schema } from '../../../src/contract/schema.ts';
import type { FieldSource } from '../../language/field.ts';

type Named = readonly { name: string; source: FieldSource }[];

function localSchema(object: Schema, source: FieldSource): Schema | undefined {
  const { local, parts, computed } = source;
  if (local) return local === 'uuid' ? { type: 'string', format: local } : { type: local };
  // A cascade gives its options the type of its items, and a dictionary's values may be text.
  const isNumeric = parts?.every((part) => propertyOf(object, part)?.type === 'integer');
  if (isNumeric) return { type: 'array', items: { type: 'integer', nullable: true } };
  if (parts) return { type: 'array' };
  return computed === undefined ? undefined : {};
}

/** An object with its own fields that exist on the page alone. */
export function withLocals(object: Schema, listed: Named): Schema {
  const locals = listed.flatMap(({ name, source }) => {
    const schema = propertyOf(object, name) ? undefined : localSchema(object, source);
    return schema ? [[name, schema] as const] : [];
  });
  if (locals.length === 0) return object;
  return { ...object, properties: { ...object.properties, ...Object.fromEntries(locals) } };
}

/** What expressions can read of an object: such fields at every depth, in rows and branches too. */
export function withAllLocals(object: Schema, listed: Named): Schema {
  const own = withLocals(object, listed);
  if (!own.properties) return own;
  const sources = new Map(listed.map(({ name, source }) => [name, source]));
  const properties = mapValues(own.properties, (property, name) =>
    withLocalsInside(property, sources.get(name)),
  );
  return { ...own, properties };
}

/** The same for any value, given what the page says of it. */
export function withLocalsInside(shape: Schema, source: FieldSource = {}): Schema {
  const { fields, branches } = source;
  if (!fields && !branches) return shape;
  if (shape.items) return { ...shape, items: withLocalsInside(shape.items, source) };
  if (shape.oneOf) {
    const oneOf = shape.oneOf.map((branch, index) =>
      withLocalsInside(branch, { fields: branches?.[index]?.fields }),
    );
    return { ...shape, oneOf };
  }
  // An object that names no properties allows any path, and must go on doing so.
  if (!shape.properties) return shape;
  const listed = Object.entries(fields ?? {}).map(([name, own]) => ({ name, source: own ?? {} }));
  return withAllLocals(shape, listed);
}
