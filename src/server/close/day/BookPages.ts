import assert from 'node:assert';
import { endianness } from 'node:os';
import type { Columns } from '../../../plan/Members.ts';
import type { Db, Tables } from '../../db/Db.ts';

const PAGE_BYTES = 128 * 1024;
const PAGES_AT_ONCE = 32;

/**
 * Keeps the plan's columns from one close to the next, as the bytes that they are. A row for each
 * member would cost a close more than all its other work.
 */
export class BookPages {
  readonly #stored: Map<string, Uint8Array>;

  private constructor(stored: Map<string, Uint8Array>) {
    this.#stored = stored;
  }

  /** Fills empty columns, which must have room for everybody. */
  static async load(db: Db, columns: Columns): Promise<BookPages> {
    assert(endianness() === 'LE', 'the pages are little-endian');
    const pages = await db.selectFrom('bookPages').selectAll().execute();
    for (const { name, page, bytes } of pages) {
      new Uint8Array(columns[name as keyof Columns].buffer).set(bytes, page * PAGE_BYTES);
    }
    return new BookPages(new Map(pages.map(({ name, page, bytes }) => [`${name} ${page}`, bytes])));
  }

  /** Writes the pages that have changed. */
  async save(db: Db, columns: Columns): Promise<void> {
    const changed: Tables['bookPages'][] = [];
    for (const [name, column] of Object.entries(columns)) {
      const whole = Buffer.from(column.buffer);
      for (let page = 0; page * PAGE_BYTES < whole.length; page += 1) {
        const bytes = whole.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
        const stored = this.#stored.get(`${name} ${page}`);
        if (!stored || !bytes.equals(stored)) changed.push({ name, page, bytes });
      }
    }
    while (changed.length > 0) {
      // A view would take its whole column along to the embedded database's thread.
      const copies = changed
        .splice(0, PAGES_AT_ONCE)
        .map((page) => ({ ...page, bytes: new Uint8Array(page.bytes) }));
      await db
        .insertInto('bookPages')
        .values(copies)
        .onConflict((conflict) =>
          conflict
            .columns(['name', 'page'])
            .doUpdateSet((update) => ({ bytes: update.ref('excluded.bytes') })),
        )
        .execute();
    }
  }
}
