import { isList, isRecord, readOwn, readPath, type Path } from '../../contract/json.ts';

type Node = Record<string, unknown>;

/** Every schema of the page language that may describe the value at a path. */
export function schemasAt(root: Node, path: Path): Node[] {
  const inside = (schema: Node, step: string | number): unknown =>
    typeof step === 'number'
      ? schema.items
      : (readOwn(schema.properties, step) ?? schema.additionalProperties);
  return path.reduce(
    (schemas: Node[], step) => schemas.flatMap((one) => spellings(root, inside(one, step))),
    spellings(root, root),
  );
}

/** A schema, with what it refers to and each of its alternatives. */
function spellings(root: Node, schema: unknown): Node[] {
  if (!isRecord(schema)) return [];
  const { $ref, anyOf } = schema;
  const target =
    typeof $ref === 'string' && readPath(root, decodeURIComponent($ref).split('/').slice(1));
  const others = [target, ...(isList(anyOf) ? anyOf : [])];
  return [schema, ...others.flatMap((other) => spellings(root, other))];
}
