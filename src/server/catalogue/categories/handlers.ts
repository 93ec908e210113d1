import { sql } from 'kysely';
import { isStillReferenced } from '../../db/failures.ts';
import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { storedNames } from '../storedNames.ts';

/** Leaves room to put another between two. */
const nextPosition = sql<number>`(select least(coalesce(max(position), 0) + 10, 1000000) from categories)`;
const productCount = sql<number>`(select count(*) from products where category_id = categories.id)::integer`;

export const categoryHandlers = {
  async listCategories({ db, language }, input) {
    const query = db.selectFrom('categories').selectAll().select(productCount.as('productCount'));
    const order = { prop: 'position', order: 'ascending', ...input } as const;
    const { rows, total } = await readPage(db, query, order, {
      keys: { position: 'position' },
      unique: 'id',
    });
    return {
      rows: rows.map((row) => ({
        ...row,
        names: row.names as Model<'Names'>,
        name: inLanguage(row.names, language),
      })),
      total,
    };
  },

  async saveCategory(call, { id, names: typed, position }) {
    const { db } = call;
    const names = storedNames(typed);
    const change =
      id === undefined
        ? db
            .insertInto('categories')
            .values({ names, position: position ?? nextPosition })
            .returningAll()
        : db.updateTable('categories').set({ names, position }).where('id', '=', id).returningAll();
    const saved = found(await change.executeTakeFirst());
    await writeLog(call, 'categorySaved', inLanguage(saved.names, call.language), saved);
    return { id: saved.id };
  },

  async deleteCategory(call, { id }) {
    const deleted = await call.db
      .deleteFrom('categories')
      .where('id', '=', id)
      .returning('names')
      .executeTakeFirst()
      .catch((error: unknown) => {
        throw isStillReferenced(error) ? Refusal.of('errors.categoryInUse') : error;
      });
    await writeLog(call, 'categoryDeleted', inLanguage(found(deleted).names, call.language));
    return null;
  },
} satisfies Partial<Handlers>;
