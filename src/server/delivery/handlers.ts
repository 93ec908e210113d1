import { readPage } from '../db/readPage.ts';
import type { Handlers } from '../operations/Handler.ts';

export const outboxHandlers = {
  async listOutbox({ db }, input) {
    const { rows, total } = await readPage(db, db.selectFrom('outbox').selectAll(), input, {
      keys: { at: 'at' },
      unique: 'id',
    });
    return { rows: rows.map((row) => ({ ...row, at: row.at.toISOString() })), total };
  },
} satisfies Partial<Handlers>;
