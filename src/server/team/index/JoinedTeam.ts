import type { Span } from './arrays.ts';
import type { Team } from './Team.ts';

/** Two teams as one. Every member of the first must be newer than all of the second. */
export class JoinedTeam implements Team {
  readonly #newer: Team;
  readonly #older: Team;

  constructor(newer: Team, older: Team) {
    this.#newer = newer;
    this.#older = older;
  }

  async count(ids: Span): Promise<number> {
    return (await this.#newer.count(ids)) + (await this.#older.count(ids));
  }

  async page(ids: Span, offset: number, limit: number): Promise<number[]> {
    const first = await this.#newer.page(ids, offset, limit);
    if (first.length === limit) return first;
    const isPastNewer = first.length === 0 && offset > 0;
    const rest = isPastNewer ? offset - (await this.#newer.count(ids)) : 0;
    return [...first, ...(await this.#older.page(ids, rest, limit - first.length))];
  }

  async among(ids: readonly number[]): Promise<number[]> {
    return [...(await this.#newer.among(ids)), ...(await this.#older.among(ids))];
  }

  async deepest(): Promise<number | undefined> {
    const depths = [await this.#newer.deepest(), await this.#older.deepest()];
    const known = depths.filter((depth) => depth !== undefined);
    return known.length > 0 ? Math.max(...known) : undefined;
  }
}
