import type { Json } from '../../src/contract/json.ts';
import type { Schema } from '../../src/contract/schema.ts';
import { Filler } from './values/Filler.ts';

/** A value that fits a schema, and suits a property of this name. The same seed gives the same. */
export function sampleOf(schema: Schema, seed = 1, name = ''): Json {
  return new Filler([schema]).show(schema, { name, noun: '', at: seed, schemas: [], written: {} });
}
