import { accountFilter } from '../auth/accountKey.ts';
import { readPage } from '../db/readPage.ts';
import type { Handlers } from '../operations/Handler.ts';
import { withinDays } from '../time/days.ts';

export const logHandlers = {
  async listLog({ db }, input) {
    const query = db
      .selectFrom('log')
      .leftJoin('users', 'users.id', 'actorId')
      .select(['log.id', 'at', 'action', 'subject', 'address'])
      .select(['account as actor', 'name as actorName'])
      .where((where) => where.and({ action: input.action, accountKey: accountFilter(input.actor) }))
      .where((where) => withinDays(where.ref('at'), input));
    const { rows, total } = await readPage(db, query, input, {
      keys: { at: 'at' },
      unique: 'log.id',
    });
    return {
      rows: rows.map((row) => ({ ...row, id: Number(row.id), at: row.at.toISOString() })),
      total,
    };
  },
} satisfies Partial<Handlers>;
