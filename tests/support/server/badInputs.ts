import { sampleOf } from '../../../generators/mocks/sampleOf.ts';
import type { Schema } from '../../../src/contract/schema.ts';

type Path = (string | number)[];

const NUMBERS = [0, -1, 0.001, 2 ** 31, 2 ** 53, 1e308];
const TEXTS = ['', 'constructor', `%_\\'"`];
const DAYS = ['2026-02-30', '0000-01-01', '0001-01-01', '9999-12-31'];

/** Values near the edge of a schema. Some meet it, and must then be safe in a handler. */
function edgesOf({ type, format }: Schema): unknown[] {
  const types = [type].flat();
  if (format === 'date') return [null, ...DAYS];
  if (format === 'date-time') return [null, ...DAYS.map((day) => `${day}T23:59:60Z`)];
  if (types.includes('integer') || types.includes('number')) return [null, ...NUMBERS];
  if (types.includes('string')) return [null, ...TEXTS];
  return [null, [], [null], {}, { constructor: {} }, ''];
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

/** Inputs that are sound but for one value, at any depth. */
export function* withOneEdge(
  schema: Schema,
  known: Record<string, unknown>,
): Generator<{ path: Path; edge: unknown; input: unknown }> {
  const children: [string | number, Schema][] = schema.items
    ? [[0, schema.items]]
    : Object.entries(schema.properties ?? {});
  const sound = soundValue(schema, known) as object;
  for (const [key, child] of children) {
    const put = (value: unknown) => (schema.items ? [value] : { ...sound, [key]: value });
    for (const edge of edgesOf(child)) yield { path: [key], edge, input: put(edge) };
    for (const { path, edge, input } of withOneEdge(child, known))
      yield { path: [key, ...path], edge, input: put(input) };
  }
}
