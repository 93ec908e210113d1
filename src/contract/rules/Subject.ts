import type { Scope } from '../expression/evaluate.ts';
import { readOwn, type Path } from '../json.ts';
import { propertyOf, resolveSchema, type Schema } from '../schema.ts';
import { matchBranch } from './matchBranch.ts';

/** What an input is judged against. */
export interface Subject {
  schema: Schema;
  /** What expressions may read besides the input itself, such as `terms`. */
  scope: Scope;
  /** The `oneOf` branch that a person chose at a path. Without it, the value's shape decides. */
  chosenBranch?: (path: Path) => number | undefined;
}

export function branchAt(subject: Subject, branches: Schema[], path: Path, value: unknown): number {
  return subject.chosenBranch?.(path) ?? matchBranch(branches, value, subject.schema);
}

/** The schema that applies to one value: its reference opened, and its branch chosen. */
export function schemaFor(subject: Subject, schema: Schema, path: Path, value: unknown): Schema {
  const resolved = resolveSchema(schema, subject.schema);
  if (!resolved.oneOf) return resolved;
  const { oneOf, ...shared } = resolved;
  const chosen = oneOf[branchAt(subject, oneOf, path, value)] ?? {};
  const branch = resolveSchema(chosen, subject.schema);
  const rules = [...(shared['x-rules'] ?? []), ...(branch['x-rules'] ?? [])];
  return { ...shared, ...branch, 'x-rules': rules };
}

/** The schema at a path of an input, with any `oneOf` there still unchosen. */
export function schemaAt(subject: Subject, input: unknown, path: Path): Schema | undefined {
  let schema: Schema | undefined = subject.schema;
  let value = input;
  for (const [depth, step] of path.entries()) {
    const holder = schemaFor(subject, schema, path.slice(0, depth), value);
    schema = holder.type === 'array' ? holder.items : propertyOf(holder, String(step));
    if (!schema) return undefined;
    value = readOwn(value, step);
  }
  return resolveSchema(schema, subject.schema);
}

/** How an error names the place of an expression: `items.0.price (x-hide)`. */
export function placeOf(path: Path, keyword: string): string {
  return path.length === 0 ? keyword : `${path.join('.')} (${keyword})`;
}
