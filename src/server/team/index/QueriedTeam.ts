import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../db/Db.ts';
import type { Span } from './arrays.ts';
import type { Team } from './Team.ts';

/** The members that a query gives, as `id` and `depth`. An index must find them. */
export class QueriedTeam implements Team {
  readonly #db: Db;
  readonly #members: RawBuilder<unknown>;

  constructor(db: Db, members: RawBuilder<unknown>) {
    this.#db = db;
    this.#members = members;
  }

  async count({ from, to }: Span): Promise<number> {
    const [count = 0] = await this.#select(
      sql`count(*)::integer`,
      sql`where id >= ${from} and id < ${to}`,
    );
    return count;
  }

  page({ from, to }: Span, offset: number, limit: number): Promise<number[]> {
    return this.#select(
      sql`id`,
      sql`where id >= ${from} and id < ${to} order by id desc offset ${offset} limit ${limit}`,
    );
  }

  among(ids: readonly number[]): Promise<number[]> {
    return this.#select(sql`id`, sql`where id = any(${ids}::integer[])`);
  }

  async deepest(): Promise<number | undefined> {
    return (await this.#select(sql`depth`, sql`order by depth desc limit 1`))[0];
  }

  async #select(value: RawBuilder<unknown>, rest: RawBuilder<unknown>): Promise<number[]> {
    const { rows } = await sql<{ value: number }>`
      select ${value} as value from (${this.#members}) as team ${rest}`.execute(this.#db);
    return rows.map((row) => row.value);
  }
}
