import type { Json } from '../../src/contract/json.ts';
import type { Schema } from '../../src/contract/schema.ts';
import { Filler } from './values/Filler.ts';

/** A value that fits a schema. The same schema and seed always give the same value. */
export function sampleOf(schema: Schema, seed = 1): Json {
  return new Filler([schema]).show(schema, { noun: '', at: seed, schemas: [], written: {} });
}
