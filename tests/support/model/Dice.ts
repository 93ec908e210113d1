/** Random choices, the same for the same seed. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  below(limit: number) {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  chance(percent: number) {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)]!;
  }

  /** Usually an item that fits, and now and then any. Nothing if none fits. */
  mostly<Item>(items: readonly Item[], fits: (item: Item) => boolean) {
    const fitting = items.filter(fits);
    if (fitting.length === 0) return undefined;
    return this.pick(this.chance(80) ? fitting : items);
  }
}
