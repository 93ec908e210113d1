/** Which value is wanted. The same spot and schema always give the same value. */
export interface Spot {
  /** The name of its property. */
  name: string;
  /** What its record is, such as `order`. It keeps the records of two lists apart. */
  noun: string;
  /** The number of its record, from 1. */
  at: number;
}

/** The items in turn, so that each gets its share of the records. */
export function inTurn<Item>(items: readonly Item[], at: number): Item | undefined {
  return items[(at - 1) % items.length];
}
