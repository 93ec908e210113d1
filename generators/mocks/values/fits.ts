import { readOwn } from '../../../src/contract/json.ts';
import { formats } from '../../../src/contract/rules/formats.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { translatePattern } from '../../validators/translatePattern.ts';

const patterns = new Map<string, RegExp | undefined>();

/** Whether a text, number or boolean is valid. Unlike ajv, it has nothing to compile first. */
export function fits(value: unknown, schema: Schema): boolean {
  const { type } = schema;
  if (schema.const !== undefined) return value === schema.const;
  if (schema.enum) return schema.enum.some((choice) => choice === value);
  if (typeof value === 'bigint') return type !== 'string' && type !== 'boolean';
  if (typeof value === 'boolean') return (type ?? 'boolean') === 'boolean';
  if (typeof value === 'number') return fitsNumber(value, schema) && fitsFormat(value, schema);
  if (typeof value !== 'string' || (type ?? 'string') !== 'string') return false;
  const { minLength = 0, maxLength = Infinity, pattern } = schema;
  const { length } = Array.from(value);
  if (length < minLength || length > maxLength || !fitsFormat(value, schema)) return false;
  return pattern === undefined || (regExpOf(pattern)?.test(value) ?? true);
}

/** Undefined for a pattern that JavaScript cannot read. */
export function regExpOf(pattern: string): RegExp | undefined {
  if (!patterns.has(pattern)) {
    const source = translatePattern(pattern);
    patterns.set(pattern, source === undefined ? undefined : new RegExp(source, 'u'));
  }
  return patterns.get(pattern);
}

function fitsNumber(value: number, schema: Schema): boolean {
  const { type = 'number', multipleOf } = schema;
  const steps = multipleOf === undefined ? 0 : value / multipleOf;
  return (
    (type === 'number' || (type === 'integer' && Number.isInteger(value))) &&
    value >= (schema.minimum ?? -Infinity) &&
    value <= (schema.maximum ?? Infinity) &&
    value > (schema.exclusiveMinimum ?? -Infinity) &&
    value < (schema.exclusiveMaximum ?? Infinity) &&
    Math.abs(steps - Math.round(steps)) < 1e-9
  );
}

function fitsFormat(value: string | number, { format = '' }: Schema): boolean {
  const known = readOwn(formats, format);
  if (known === undefined || (readOwn(known, 'type') ?? 'string') !== typeof value) return true;
  const test = readOwn(known, 'validate') ?? known;
  if (test instanceof RegExp) return test.test(String(value));
  return typeof test !== 'function' || (test as (value: unknown) => unknown)(value) === true;
}
