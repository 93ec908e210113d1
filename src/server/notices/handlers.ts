import { readPage } from '../db/readPage.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { failedEmailHandlers } from './emails/handlers.ts';

export const noticeHandlers = {
  ...failedEmailHandlers,

  async listNotices(call, input) {
    const own = call.db.selectFrom('notices').selectAll().where('userId', '=', callerOf(call).id);
    const query = input.status
      ? own.where('readAt', input.status === 'read' ? 'is not' : 'is', null)
      : own;
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { at: 'at' },
      unique: 'id',
    });
    return {
      rows: rows.map(({ id, at, message, placeholders, link, readAt }) => ({
        id,
        link,
        at: at.toISOString(),
        text: call.translate(message, placeholders),
        status: readAt ? 'read' : 'unread',
      })),
      total,
    };
  },

  async markNoticesRead(call, { ids }) {
    const unread = call.db
      .updateTable('notices')
      .set({ readAt: call.now })
      .where('userId', '=', callerOf(call).id)
      .where('readAt', 'is', null);
    const result = await (ids ? unread.where('id', 'in', ids) : unread).executeTakeFirstOrThrow();
    return { marked: Number(result.numUpdatedRows) };
  },
} satisfies Partial<Handlers>;
