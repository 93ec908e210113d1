import { mapValues, splitPath } from '../../src/contract/json.ts';
import { resolveSchema, type Schema } from '../../src/contract/schema.ts';

// A shape is a schema that describes a value for the checker. The empty one allows anything.

/** A schema inside `outer`, opened, and given the definitions that it needs to stand alone. */
export function inner(outer: Schema, schema: Schema): Schema {
  return outer.$defs ? { ...resolveSchema(schema, outer), $defs: outer.$defs } : schema;
}

export function recordOf(properties: Record<string, Schema>): Schema {
  return { type: 'object', properties };
}

export function listOf(items: Schema): Schema {
  return { type: 'array', items, $defs: items.$defs };
}

export function itemOf(list: Schema): Schema {
  return inner(list, list.items ?? {});
}

function branchesOf(shape: Schema): Schema[] {
  return shape.oneOf?.map((branch) => inner(shape, branch)) ?? [shape];
}

/** Every property that a value can have, from all branches of a `oneOf` together. */
export function propertiesOf(shape: Schema): Map<string, Schema> {
  const properties = new Map<string, Schema>();
  for (const branch of branchesOf(shape)) {
    const own = mapValues(branch.properties ?? {}, (property) => inner(shape, property));
    for (const [name, property] of Object.entries(own)) {
      // Each branch allows other values, so only what they agree on is known.
      const isShared = properties.has(name);
      properties.set(
        name,
        isShared ? { ...property, const: undefined, enum: undefined } : property,
      );
    }
  }
  return properties;
}

/** Whether a value may have properties that its schema does not name. */
export function isOpen(shape: Schema): boolean {
  return branchesOf(shape).some(
    ({ type = 'object', properties, additionalProperties }) =>
      type === 'object' && Boolean(additionalProperties ?? !properties),
  );
}

/** The shape of one property or list position, or undefined if the value cannot have it. */
export function stepInto(shape: Schema, step: string): Schema | undefined {
  if (shape.type === 'array') {
    if (step === 'length') return { type: 'integer' };
    return /^\d+$/.test(step) ? itemOf(shape) : undefined;
  }
  const named = propertiesOf(shape).get(step);
  if (named || !isOpen(shape)) return named;
  const { additionalProperties: other } = shape;
  return typeof other === 'object' ? inner(shape, other) : {};
}

export function shapeAt(shape: Schema, path: string): Schema | undefined {
  return splitPath(path).reduce<Schema | undefined>(
    (current, step) => current && stepInto(current, step),
    shape,
  );
}

/** Text, a number or a yes-or-no: something that fits in a table's cell. */
export function isPlain({ type }: Schema): boolean {
  return type !== undefined && type !== 'object' && type !== 'array';
}
