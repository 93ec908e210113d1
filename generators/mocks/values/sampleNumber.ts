import type { Schema } from '../../../src/contract/schema.ts';
import { isKeyName, wordsOf } from '../names.ts';
import { fits } from './fits.ts';
import { randomOf } from './randomOf.ts';
import type { Spot } from './Spot.ts';

const USUAL_RANGES: [RegExp, number, number][] = [
  [/\b(price|amount|cost|balance|salary|total)\b/, 5, 900],
  [/\byear\b/, 1995, 2026],
  [/\bage\b/, 18, 80],
  [/\bport\b/, 1024, 9000],
  [/\b(rating|score|stars|level|priority)\b/, 1, 5],
  [/\b(size|bytes)\b/, 200, 90_000],
];

/** A number within a schema's limits. One that identifies its record differs for each record. */
export function sampleNumber(schema: Schema, { name, noun, at }: Spot): number {
  const isKey = isKeyName(name);
  const example = isKey ? undefined : schema.examples?.[at - 1];
  if (typeof example === 'number' && fits(example, schema)) return example;

  const words = wordsOf(name).join(' ');
  const [, least = 1, most = 99] = USUAL_RANGES.find(([pattern]) => pattern.test(words)) ?? [];
  const random = randomOf(noun, words, at);
  const step = stepOf(schema, isKey);
  const atStep = (count: number): number => Number((count * step).toPrecision(12));
  const lowest = Math.max(schema.minimum ?? -Infinity, schema.exclusiveMinimum ?? -Infinity);
  const highest = Math.min(schema.maximum ?? Infinity, schema.exclusiveMaximum ?? Infinity);
  let first = Math.ceil(lowest / step - 1e-9);
  let last = Math.floor(highest / step + 1e-9);
  if (atStep(first) === schema.exclusiveMinimum) first += 1;
  if (atStep(last) === schema.exclusiveMaximum) last -= 1;
  if (first > last) return (lowest + highest) / 2;

  const wanted = isKey ? at : random(Math.ceil(least / step), Math.ceil(most / step));
  if (isKey && first > 1) return atStep(first + ((wanted - 1) % (last - first + 1)));
  if (wanted >= first && wanted <= last) return atStep(wanted);
  const within = wanted % (last - first + 1);
  return atStep(Number.isFinite(first) ? first + within : last - within);
}

function stepOf({ type, multipleOf }: Schema, isKey: boolean): number {
  if (multipleOf === undefined) return type === 'integer' || isKey ? 1 : 0.25;
  if (type !== 'integer') return multipleOf;
  const multiples = Array.from({ length: 100 }, (_, index) => multipleOf * (index + 1));
  return multiples.find(Number.isInteger) ?? 1;
}
