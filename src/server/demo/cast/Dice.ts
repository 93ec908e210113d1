import assert from 'node:assert';
import { roll } from '../../gallery/roll.ts';

const SIDES = 2 ** 32;

/** Chance that falls the same way each time for one seed. */
export class Dice {
  readonly #seed: string;
  #rolls = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** From 0 to below 1. */
  fraction(): number {
    this.#rolls += 1;
    return roll(`${this.#seed} ${this.#rolls}`, SIDES) / SIDES;
  }

  /** A whole number. Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(percent: number): boolean {
    return this.fraction() * 100 < percent;
  }

  /** An hour at which people are awake. */
  hour(): number {
    return 9 + this.fraction() * 13;
  }

  pick<Item>(items: readonly Item[], weightOf: (item: Item) => number = () => 1): Item {
    let left = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0);
    const picked = items.find((item) => (left -= weightOf(item)) < 0);
    assert(picked !== undefined, 'there is something to pick');
    return picked;
  }
}
