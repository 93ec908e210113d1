import { sampleOf } from '../../../generators/mocks/sampleOf.ts';
import type { Schema } from '../../../src/contract/schema.ts';

type Path = (string | number)[];

const NUMBERS = [0, -1, 0.001, 2 ** 31, 2 ** 53, 1e308];
const TEXTS = ['', 'constructor', `%_\\'"`];
const DAYS = ['2026-02-30', '0000-01-01', '0001-01-01', '9999-12-31'];

/** Values near the edge of a schema. Some meet it, and must then be safe in a handler. */
export function edgesOf({ type, format }: Schema): unknown[] {
  const types = [type].flat();
  if (format === 'date') return [null, ...DAYS];
  if (format === 'date-time') return [null, ...DAYS.map((day) => `${day}T23:59:60Z`)];
  if (types.includes('integer') || types.includes('number')) return [null, ...NUMBERS];
  if (types.includes('string')) return [null, ...TEXTS];
  return [null, [], [null], {}, { constructor: {} }, ''];
}

/** Values that a field may never take: a wrong type, a huge number or an impossible date. */
export function faultsOf({ type, format, enum: choices }: Schema): unknown[] {
  const types = [type].flat();
  if (format === 'binary' || (type === undefined && !choices)) return [];
  if (format === 'date') return [20260310, '2026-02-30'];
  if (format === 'date-time') return [1e308, '2026-02-30T00:00:00Z', '2026-03-01T25:00:00Z'];
  if (types.includes('integer') || types.includes('number')) return ['one', 1e308, -1e308];
  return [types.includes('array') ? { length: 1 } : [1, 2]];
}

/** A value that meets a schema and has only what is required, taken from `known` by its name. */
export function soundValue(schema: Schema, known: Record<string, unknown>, name = ''): unknown {
  if (name in known) return known[name];
  if (schema.items) return [soundValue(schema.items, known)];
  if (!schema.properties) return sampleOf(schema, 1, name);
  const required = (schema.required ?? []).filter((key) => key in schema.properties!);
  return Object.fromEntries(
    required.map((key) => [key, soundValue(schema.properties![key]!, known, key)]),
  );
}

/** Inputs that are sound but for one value, at any depth. The server drops a field that `mayHide`. */
export function* withOneOdd(
  schema: Schema,
  known: Record<string, unknown>,
  oddOnesOf: (field: Schema) => unknown[],
): Generator<{ path: Path; odd: unknown; input: unknown; mayHide: boolean }> {
  const children: [string | number, Schema][] = schema.items
    ? [[0, schema.items]]
    : Object.entries(schema.properties ?? {});
  const sound = soundValue(schema, known) as object;
  for (const [key, child] of children) {
    const put = (value: unknown) => (schema.items ? [value] : { ...sound, [key]: value });
    const mayHide = 'x-hide' in child;
    for (const odd of oddOnesOf(child)) yield { path: [key], odd, input: put(odd), mayHide };
    for (const { path, odd, input, ...inner } of withOneOdd(child, known, oddOnesOf))
      yield { path: [key, ...path], odd, input: put(input), mayHide: mayHide || inner.mayHide };
  }
}
