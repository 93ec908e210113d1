import type { JsonObject } from '../../../src/contract/json.ts';

/** A record holds only what was written to it, so it outlives a change to its schemas. */
export interface Row {
  /** The seed of everything else in it. */
  at: number;
  written: JsonObject;
  /** An `unlisted` row was made up for a key that somebody asked for. */
  status: 'listed' | 'unlisted' | 'deleted';
}

export interface Collection {
  rows: Row[];
  /** The record of a path that has no key, such as `/settings`. */
  single: Row;
  /** The values that its rows have for their parents' keys. */
  inherited: JsonObject;
  nextAt: number;
}

/** All that the mocks remember. */
export class MockState {
  readonly collections = new Map<string, Collection>();
  readonly uploads: File[] = [];
}
