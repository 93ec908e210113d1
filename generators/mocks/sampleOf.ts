import type { Json } from '../../src/contract/json.ts';
import { resolveSchema, type Schema } from '../../src/contract/schema.ts';

const LIST_LENGTH = 3;
const MOST_DEPTH = 6;
const DAY = 86_400_000;

const instant = (seed: number): string =>
  new Date(Date.UTC(2026, 0, 5, 9, 30) + seed * DAY).toISOString();

const TEXT_BY_FORMAT = new Map<string | undefined, (seed: number) => string>([
  ['date', (seed) => instant(seed).slice(0, 10)],
  ['date-time', instant],
  ['time', () => '09:30:00Z'],
  ['email', (seed) => `person${seed}@example.com`],
  ['uri', (seed) => `https://example.com/${seed}`],
  ['uuid', (seed) => `00000000-0000-4000-8000-${String(seed).padStart(12, '0')}`],
  ['color', () => '#0f766e'],
]);

/** A value that fits a schema. The same schema and seed always give the same value. */
export function sampleOf(root: Schema, seed = 1): Json {
  function sample(declared: Schema, name: string, at: number, depth: number): Json {
    const schema = resolveSchema(declared, root);
    const pick = <Item>(items: Item[] = []): Item | undefined => items[(at - 1) % items.length];
    const given =
      schema.const ?? (name === 'id' ? undefined : pick(schema.examples)) ?? pick(schema.enum);
    if (given !== undefined) return given;
    const branch = pick(schema.oneOf);
    if (branch) return sample(branch, name, at, depth);

    switch (schema.type) {
      case 'object': {
        const wanted = Object.entries(schema.properties ?? {}).filter(
          ([key, one]) => !one.writeOnly && (depth < MOST_DEPTH || schema.required?.includes(key)),
        );
        return Object.fromEntries(
          wanted.map(([key, one]) => [key, sample(one, key, at, depth + 1)]),
        );
      }
      case 'array': {
        const length = Math.max(schema.minItems ?? 0, depth < MOST_DEPTH ? LIST_LENGTH : 0);
        const first = (at - 1) * LIST_LENGTH + 1;
        return Array.from({ length }, (_, index) =>
          sample(schema.items ?? {}, name, first + index, depth + 1),
        );
      }
      case 'boolean':
        return at % 2 === 1;
      case 'number':
      case 'integer':
        return Math.min(
          Math.max(name === 'total' ? LIST_LENGTH : at, schema.minimum ?? 0),
          schema.maximum ?? Infinity,
        );
      case 'string':
        return TEXT_BY_FORMAT.get(schema.format)?.(at) ?? `Sample ${at}`;
      case undefined:
        return null;
    }
  }
  return sample(root, '', seed, 0);
}
