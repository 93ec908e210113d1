import type { Span } from './arrays.ts';
import { isWithin, newestFirst, type Team } from './Team.ts';

/** A team that is small or new enough to be held whole. */
export class ListedTeam implements Team {
  readonly #depths: ReadonlyMap<number, number>;

  /** Takes each member's depth by her ID. */
  constructor(depths: ReadonlyMap<number, number>) {
    this.#depths = depths;
  }

  count(ids: Span): Promise<number> {
    return Promise.resolve(this.#within(ids).length);
  }

  page(ids: Span, offset: number, limit: number): Promise<number[]> {
    const sorted = this.#within(ids).sort(newestFirst);
    return Promise.resolve(sorted.slice(offset, offset + limit));
  }

  among(ids: readonly number[]): Promise<number[]> {
    return Promise.resolve(ids.filter((id) => this.#depths.has(id)));
  }

  deepest(): Promise<number | undefined> {
    const depths = [...this.#depths.values()];
    return Promise.resolve(depths.length ? depths.reduce((a, b) => Math.max(a, b)) : undefined);
  }

  #within(ids: Span): number[] {
    return [...this.#depths.keys()].filter((id) => isWithin(id, ids));
  }
}
