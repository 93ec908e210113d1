import type { Schema } from '../../../src/contract/schema.ts';

const AT_LEAST = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const AT_MOST = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

const isNumeric = ({ type }: Schema): boolean => type === 'number' || type === 'integer';

export function isSameKind(one: Schema, other: Schema): boolean {
  return one.type === other.type || (isNumeric(one) && isNumeric(other));
}

/**
 * The limits of several schemas of one value, together. An answer's schema is often looser than
 * the input's, and a value within both can be loaded and saved again.
 */
export function narrow(schemas: readonly Schema[]): Schema {
  return schemas.reduce((all, one): Schema => {
    const both = { ...one, ...all };
    for (const key of AT_LEAST) {
      if (one[key] !== undefined) both[key] = Math.max(one[key], all[key] ?? -Infinity);
    }
    for (const key of AT_MOST) {
      if (one[key] !== undefined) both[key] = Math.min(one[key], all[key] ?? Infinity);
    }
    const shared = all.enum?.filter((choice) => one.enum?.includes(choice) ?? true);
    if (shared?.length) both.enum = shared;
    if (one.type === 'integer') both.type = 'integer';
    return both;
  }, {});
}
