import type { Json } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { plainName } from '../names.ts';
import { fits } from './fits.ts';
import { narrow } from './narrow.ts';
import { randomOf } from './randomOf.ts';
import { sampleNumber } from './sampleNumber.ts';
import { sampleText } from './sampleText.ts';
import { inTurn, type Spot } from './Spot.ts';

/** A text, number or boolean that is valid for `schema` and, if that can be, for the `others`. */
export function samplePlain(schema: Schema, others: readonly Schema[], spot: Spot): Json {
  if (others.length === 0) return sampleAlone(schema, spot);
  const shared = sampleAlone(narrow([...others, schema]), spot);
  return fits(shared, schema) ? shared : sampleAlone(schema, spot);
}

function sampleAlone(schema: Schema, spot: Spot): Json {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) {
    const named = schema.enum.filter((choice) => choice !== '');
    return inTurn(named, spot.at) ?? '';
  }
  if (schema.type === 'number' || schema.type === 'integer') return sampleNumber(schema, spot);
  if (schema.type !== 'boolean') return sampleText(schema, spot);
  // The first record is the plain case: enabled, and not deleted.
  const name = plainName(spot.name);
  if (/^(is)?(ok|success)$/.test(name)) return true;
  const isUsual = spot.at === 1 || randomOf(spot.noun, name, spot.at)(0, 3) > 0;
  return isUsual !== /deleted|disabled|archived|locked|hidden|error|failed/.test(name);
}

/** A given value as the type that a schema wants, as forms and URLs carry everything as text. */
export function coerce(value: Json, schema: Schema): Json | undefined {
  const ways: Json[] = [value];
  if (typeof value === 'number') ways.push(String(value));
  if (value === 'true' || value === 'false') ways.push(value === 'true');
  if (typeof value === 'string' && value.trim() !== '') ways.push(Number(value));
  return ways.find((way) => fits(way, schema));
}
