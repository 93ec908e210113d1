import { randomUUID } from 'node:crypto';
import { sql, type Expression } from 'kysely';
import type { Db } from './Db.ts';

/** Rows in one step. A list works out its summary anew at each, so steps should be few. */
export const BATCH = 2000;

interface Cursor {
  name: string;
  total: number;
}

const inUse = new WeakMap<Db, Cursors>();

/**
 * The queries that one snapshot reads a batch at a time. Each step runs the same code, so the
 * first query of a step goes on where the first query of the step before left off, and so on.
 */
export class Cursors {
  readonly #open: Cursor[] = [];
  readonly #isHeld: boolean;
  #position = 0;

  /** A held cursor keeps a copy of its rows, and outlives the transaction that opened it. */
  constructor(isHeld: boolean) {
    this.#isHeld = isHeld;
  }

  /** The cursors of the snapshot whose step this transaction is, if it is one. */
  static of(db: Db): Cursors | undefined {
    return inUse.get(db);
  }

  beginStep(transaction: Db): void {
    inUse.set(transaction, this);
    this.#position = 0;
  }

  /** A query's next rows. It is counted and run only the first time. */
  async next<Row>(
    db: Db,
    query: Expression<unknown>,
    count: () => Promise<number>,
  ): Promise<{ rows: Row[]; total: number }> {
    const position = this.#position++;
    const { name, total } = (this.#open[position] ??= await this.#declare(
      db,
      query,
      await count(),
    ));
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH)} from ${sql.id(name)}`.execute(db);
    return { rows, total };
  }

  async close(db: Db): Promise<void> {
    // One whose transaction failed is gone already.
    for (const { name } of this.#open)
      await sql`close ${sql.id(name)}`.execute(db).catch(() => undefined);
  }

  async #declare(db: Db, query: Expression<unknown>, total: number): Promise<Cursor> {
    const name = `rows${randomUUID().replaceAll('-', '')}`;
    const hold = this.#isHeld ? sql`with hold` : sql``;
    await sql`declare ${sql.id(name)} no scroll cursor ${hold} for ${query}`.execute(db);
    return { name, total };
  }
}
