import { isList, isRecord, type Json } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { fits } from './fits.ts';
import { inTurn } from './Spot.ts';

/**
 * The branch of a `oneOf` that a given value belongs to, or else each branch in turn. With
 * `shallow`, one that holds no further records is preferred.
 */
export function chooseBranch(
  schema: Schema,
  open: (schema: Schema) => Schema,
  at: number,
  given: Json | undefined,
  shallow = false,
): Schema {
  const branches = schema.oneOf?.map(open);
  if (!branches) return schema;
  const scores = branches.map((branch) => (shallow ? -nesting(branch) : score(branch, given)));
  const best = branches.filter((_, index) => scores[index] === Math.max(...scores));
  const { oneOf, ...branch } = inTurn(best, at) ?? {};
  // A branch that is a choice itself can only be a self-reference, which is opened just once.
  return oneOf
    ? chooseBranch({ oneOf: oneOf.filter(({ $ref }) => !$ref) }, open, at, given)
    : branch;
}

function nesting({ properties = {}, required = [], items }: Schema): number {
  const needed = required.map((name) => properties[name] ?? {});
  return [...needed, items ?? {}].filter(({ $ref, oneOf, items: inner }) => $ref ?? oneOf ?? inner)
    .length;
}

function score(branch: Schema, given: Json | undefined): number {
  if (given === undefined) return 0;
  if (isList(given)) return Number(branch.type === 'array');
  if (!isRecord(given)) return Number(fits(given, branch));
  if (branch.type !== 'object') return -Infinity;
  return Object.entries(branch.properties ?? {}).reduce((sum, [name, property]) => {
    if (!Object.hasOwn(given, name)) return sum;
    const isOtherTag =
      (property.const ?? property.enum) !== undefined && !fits(given[name], property);
    return sum + (isOtherTag ? -1000 : 1);
  }, 0);
}
