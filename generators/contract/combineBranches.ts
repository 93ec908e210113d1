import type { Schema } from '../../src/contract/schema.ts';
import { mergeSchemas } from './mergeSchemas.ts';

const isOnlyNull = (branch: Schema): boolean =>
  branch.const === null || (branch.nullable === true && !hasShape(branch));

/** Whether a schema says what a value looks like, rather than only narrowing another schema. */
function hasShape({ type, $ref, oneOf, enum: choices, const: constant }: Schema): boolean {
  return [type, $ref, oneOf, choices, constant].some((keyword) => keyword !== undefined);
}

/**
 * Joins a schema and its alternatives in the simplest way that means the same: `X or null` is a
 * nullable X, constants are an enum, and properties that all branches share move into each.
 */
export function combineBranches(shared: Schema, alternatives: Schema[]): Schema {
  const all = alternatives.flatMap((branch) => branch.oneOf ?? [branch]);
  const branches = all.filter((branch) => !isOnlyNull(branch));
  const isNullable = [...alternatives, ...all].some((one) => one.nullable ?? one.const === null);
  const own = isNullable ? { ...shared, nullable: true } : shared;

  const [first, second] = branches;
  if (!first) return own;
  if (!second) return mergeSchemas(first, own);
  if (!branches.every(hasShape)) return { ...own, anyOf: branches };

  const choices = branches.map((branch) =>
    branch.const === undefined ? branch.enum : [branch.const],
  );
  if (choices.every((values) => values !== undefined)) {
    return { ...own, enum: [...new Set(choices.flat())] };
  }

  const { type, properties, required, additionalProperties, ...rest } = own;
  const common: Schema = Object.fromEntries(
    Object.entries({ type, properties, required, additionalProperties }).filter(
      ([, value]) => value !== undefined,
    ),
  );
  return { ...rest, oneOf: branches.map((branch) => mergeSchemas(common, branch)) };
}
