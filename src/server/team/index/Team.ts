import type { Span } from './arrays.ts';

/** A set of members that can be counted and paged without being walked. */
export interface Team {
  /** How many of them have an ID in a span. */
  count(ids: Span): Promise<number>;
  /** The IDs in a span from the highest down, which is newest first. */
  page(ids: Span, offset: number, limit: number): Promise<number[]>;
  /** Those of `ids` who are in it. */
  among(ids: readonly number[]): Promise<number[]>;
  /** The greatest depth in it, unless it is empty. */
  deepest(): Promise<number | undefined>;
}

export const EVERYBODY: Span = { from: 0, to: 2 ** 31 - 1 };

export function isWithin(value: number, { from, to }: Span): boolean {
  return value >= from && value < to;
}

export const newestFirst = (a: number, b: number): number => b - a;
