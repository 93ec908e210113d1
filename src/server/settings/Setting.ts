import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';

/** A group of values that an operator may change. They are read on each use, never cached. */
export class Setting<Values extends object> {
  readonly #name: string;
  readonly #defaults: Values;

  constructor(name: string, defaults: Values) {
    this.#name = name;
    this.#defaults = defaults;
  }

  async read(db: Db): Promise<Values> {
    const stored = await db
      .selectFrom('settings')
      .select('value')
      .where('name', '=', this.#name)
      .executeTakeFirst();
    return { ...this.#defaults, ...stored?.value };
  }

  /** Stores the given values, and keeps the others. */
  async change(db: Db, changes: Partial<Values>): Promise<void> {
    await db
      .insertInto('settings')
      .values({ name: this.#name, value: JSON.stringify(changes) })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet({ value: sql`settings.value || excluded.value` }),
      )
      .execute();
  }
}
