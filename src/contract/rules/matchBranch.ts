import { isList, isRecord, readOwn } from '../json.ts';
import { propertyOf, resolveSchema, type Schema } from '../schema.ts';

/**
 * The branch of a `oneOf` that a value is meant for, even while the value is still invalid.
 * A constant, such as a discriminator, decides. Otherwise the closest shape wins, then the first.
 */
export function matchBranch(branches: readonly Schema[], value: unknown, root: Schema): number {
  const scores = branches.map((branch) => score(resolveSchema(branch, root), value));
  return scores.indexOf(Math.max(...scores));
}

const DECISIVE = 1e6;

function score(branch: Schema, value: unknown): number {
  if (!hasType(branch, value)) return -DECISIVE * DECISIVE;
  if (!isRecord(value)) return constantScore(branch, value);

  const missing = (branch.required ?? []).filter((name) => readOwn(value, name) === undefined);
  return Object.entries(value).reduce((total, [name, item]) => {
    const property = propertyOf(branch, name);
    return total + (property ? 2 + constantScore(property, item) : -2);
  }, -missing.length);
}

function constantScore(schema: Schema, value: unknown): number {
  const allowed: unknown[] | undefined = schema.const === undefined ? schema.enum : [schema.const];
  if (!allowed) return 0;
  return allowed.includes(value) ? DECISIVE / allowed.length : -DECISIVE;
}

function hasType({ type }: Schema, value: unknown): boolean {
  if (type === undefined) return true;
  if (type === 'array') return isList(value);
  if (type === 'object') return isRecord(value);
  return type === 'integer' ? Number.isInteger(value) : typeof value === type;
}
