import type { Db } from '../../db/Db.ts';
import type { Tree } from '../../trees/links.ts';
import { readSlices, type Slice, type Span } from './arrays.ts';
import { NOBODY } from './preorder.ts';
import { isWithin, type Team } from './Team.ts';

/** Somebody whom the arrays show at a place that she has left. */
export interface Mover {
  leftRank: number;
  isInside: boolean;
  depth: number;
}

export interface Ranked {
  db: Db;
  tree: Tree;
  block: number;
  columns: number;
  ranks: Span;
  /** By ID. */
  movers: ReadonlyMap<number, Mover>;
}

/** Those members in the arrays who hold a span of ranks, or who have moved in among them. */
export class RankedMembers implements Team {
  readonly #of: Ranked;
  #tallied: Promise<Int32Array> | undefined;

  constructor(of: Ranked) {
    this.#of = of;
  }

  async count(ids: Span): Promise<number> {
    return (await this.#tallyWithin(ids)).reduce((sum, count) => sum + count, 0);
  }

  async page(ids: Span, offset: number, limit: number): Promise<number[]> {
    const tally = await this.#tallyWithin(ids);
    const wanted: number[] = [];
    let skipped = 0;
    for (let column = tally.length - 1, seen = 0; column >= 0; column -= 1) {
      const count = tally[column] ?? 0;
      if (seen + count <= offset) skipped += count;
      else if (count > 0 && seen < offset + limit) wanted.push(column);
      seen += count;
    }
    const found = (await this.#readColumns(wanted, ids)).flat();
    return found.slice(offset - skipped, offset - skipped + limit);
  }

  async among(ids: readonly number[]): Promise<number[]> {
    const ranks = await this.#read(ids.map((id) => ({ name: 'ranks', from: id, to: id + 1 })));
    return ids.filter((id, at) => this.#holds(id, ranks[at]?.[0]));
  }

  async deepest(): Promise<number | undefined> {
    const { block, ranks } = this.#of;
    const movers = [...this.#of.movers.values()];
    const left = new Set(movers.map(({ leftRank }) => leftRank));
    const [first, last] = [this.#blockOf(ranks.from), this.#blockOf(ranks.to)];
    // A block's peak says nothing of a part of it, nor once somebody has left it.
    const doubtful = new Set([first, last, ...[...left].map((rank) => this.#blockOf(rank))]);
    const parts = [...doubtful].map((row): Slice => ({
      name: 'depths',
      from: Math.max(row * block, ranks.from),
      to: Math.min((row + 1) * block, ranks.to),
    }));
    const [peaks, ...read] = await this.#read([{ name: 'peaks', from: first, to: last }, ...parts]);

    let deepest = -1;
    const see = (depth: number): void => void (deepest = Math.max(deepest, depth));
    peaks?.forEach((peak, at) => doubtful.has(first + at) || see(peak));
    parts.forEach(({ from }, part) =>
      read[part]?.forEach((depth, at) => left.has(from + at) || see(depth)),
    );
    for (const { isInside, depth } of movers) if (isInside) see(depth);
    return deepest < 0 ? undefined : deepest;
  }

  /** For each block of IDs, how many of the members are in both it and `ids`. */
  async #tallyWithin(ids: Span): Promise<Int32Array> {
    const { block } = this.#of;
    const whole = await (this.#tallied ??= this.#tally());
    const tally = whole.map((count, column) =>
      (column + 1) * block > ids.from && column * block < ids.to ? count : 0,
    );
    const ends = [ids.from, ids.to].filter((id) => id % block > 0).map((id) => this.#blockOf(id));
    const cut = ends.filter((column) => tally[column]);
    const found = await this.#readColumns(cut, ids);
    cut.forEach((column, at) => (tally[column] = found[at]?.length ?? 0));
    return tally;
  }

  async #tally(): Promise<Int32Array> {
    const { block, columns, ranks, movers } = this.#of;
    const before = (rank: number): [Slice, Slice] => {
      const row = this.#blockOf(rank);
      return [
        { name: 'tallies', from: row * columns, to: (row + 1) * columns },
        { name: 'ids', from: row * block, to: rank },
      ];
    };
    const [rowAtEnd, restAtEnd, rowAtStart, restAtStart] = await readSlices(
      this.#of.db,
      this.#of.tree,
      [...before(ranks.to), ...before(ranks.from)],
    );
    const tally = rowAtEnd.map((count, column) => count - (rowAtStart[column] ?? 0));
    const add = (id: number, count: number): void => {
      tally[this.#blockOf(id)] = (tally[this.#blockOf(id)] ?? 0) + count;
    };
    for (const id of restAtEnd) add(id, 1);
    for (const id of restAtStart) add(id, -1);
    for (const [id, { isInside, leftRank }] of movers) {
      add(id, Number(isInside) - Number(isWithin(leftRank, ranks)));
    }
    return tally;
  }

  /** The members in each of some blocks of IDs, newest first. */
  async #readColumns(columns: number[], ids: Span): Promise<number[][]> {
    const { block } = this.#of;
    const slices = columns.map((column): Slice => ({
      name: 'ranks',
      from: Math.max(column * block, ids.from),
      to: Math.min((column + 1) * block, ids.to),
    }));
    const read = await this.#read(slices);
    return slices.map(({ from }, slice) => {
      const found: number[] = [];
      read[slice]?.forEach((rank, at) => this.#holds(from + at, rank) && found.push(from + at));
      return found.reverse();
    });
  }

  #holds(id: number, rank = NOBODY): boolean {
    return this.#of.movers.get(id)?.isInside ?? isWithin(rank, this.#of.ranks);
  }

  #blockOf(rankOrId: number): number {
    return Math.floor(rankOrId / this.#of.block);
  }

  async #read(slices: Slice[]): Promise<Int32Array[]> {
    return slices.length > 0 ? readSlices(this.#of.db, this.#of.tree, slices) : [];
  }
}
