import type { Json, JsonObject } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';

/** A record, which can be shown in the shape of any schema. */
export interface Subject {
  /** The property that it stands in, if it is a plain value. */
  name?: string;
  noun: string;
  at: number;
  /** Every schema that it is read or written as. */
  schemas: readonly Schema[];
  /** What was written to it. All else is sampled, and null is "nothing". */
  written: JsonObject;
  links?: Links;
}

/** The records that a record's properties point at. */
export interface Links {
  keyFor: (name: string, schema: Schema, at: number) => Json | undefined;
  /** The one with this key or, with none, the one that `keyFor` would choose. */
  recordFor: (name: string, at: number, key?: Json) => Subject | undefined;
}
