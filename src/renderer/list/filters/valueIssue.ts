import { isAmount } from '../../../contract/amount.ts';
import { isAbsent, isList, isRecord, type Path } from '../../../contract/json.ts';
import { keywordIssue, type Issue } from '../../../contract/rules/Issue.ts';
import type { Schema, SchemaType } from '../../../contract/schema.ts';
import { isDay, toInstant } from '../../../contract/text/dates.ts';
import { InvalidValue } from '../../widgets/InvalidValue.ts';

const TYPES: Record<SchemaType, (value: unknown) => boolean> = {
  string: (value) => typeof value === 'string',
  number: (value) => Number.isFinite(value) || typeof value === 'bigint',
  integer: (value) => Number.isSafeInteger(value) || typeof value === 'bigint',
  boolean: (value) => typeof value === 'boolean',
  array: isList,
  object: isRecord,
};

const FORMATS = new Map<string | undefined, (value: unknown) => boolean>([
  ['date', isDay],
  ['date-time', (value) => !isDay(value) && toInstant(value) !== undefined],
  ['amount', (value) => typeof value !== 'number' || isAmount(value)],
]);

/**
 * Checks a filter's value against the common keywords of its schema. A list's first paint cannot
 * wait for a full validator; whatever this lets through, the server still refuses.
 */
export function valueIssue(schema: Schema, value: unknown, path: Path): Issue | undefined {
  const { type, format, pattern, items } = schema;
  const issue = (keyword: string, message?: string): Issue =>
    keywordIssue(path, schema, keyword, {}, message);
  const allowed: unknown[] | undefined = schema.enum;

  if (isAbsent(value)) return undefined;
  if (value instanceof InvalidValue) return { path, message: value.message, values: {} };
  if (type && !TYPES[type](value)) return issue('type', `validation.type.${type}`);
  if (allowed && typeof value !== 'object' && !allowed.includes(value)) return issue('enum');
  if (FORMATS.get(format)?.(value) === false) return issue('format', `validation.format.${format}`);
  if (typeof value === 'string' && !matches(pattern, value)) return issue('pattern');

  const [keyword, limit] = brokenLimit(schema, value) ?? [];
  if (keyword) return keywordIssue(path, schema, keyword, { limit });
  if (!items || !isList(value)) return undefined;
  return value.map((item) => valueIssue(items, item, path)).find(Boolean);
}

function matches(pattern: string | undefined, text: string): boolean {
  try {
    return pattern === undefined || new RegExp(pattern, 'u').test(text);
  } catch {
    // A pattern in another dialect is left to the server.
    return true;
  }
}

type Limit = `${'min' | 'max'}${'imum' | 'Length' | 'Items'}` | `exclusive${'Min' | 'Max'}imum`;

function brokenLimit(schema: Schema, value: unknown): [Limit, number] | undefined {
  const check = (keyword: Limit, fits: (limit: number) => boolean): [Limit, number] | undefined => {
    const limit = schema[keyword];
    return limit === undefined || fits(limit) ? undefined : [keyword, limit];
  };
  const between = (size: number, least: Limit, most: Limit): [Limit, number] | undefined =>
    check(least, (limit) => size >= limit) ?? check(most, (limit) => size <= limit);

  if (typeof value === 'string') return between([...value].length, 'minLength', 'maxLength');
  if (isList(value)) return between(value.length, 'minItems', 'maxItems');
  if (typeof value !== 'number') return undefined;
  return (
    between(value, 'minimum', 'maximum') ??
    check('exclusiveMinimum', (limit) => value > limit) ??
    check('exclusiveMaximum', (limit) => value < limit)
  );
}
