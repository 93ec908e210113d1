import { readPage } from '../../db/readPage.ts';
import type { Handlers } from '../../operations/Handler.ts';

export const failedEmailHandlers = {
  async listFailedEmails({ db, translate }, input) {
    const failed = db
      .selectFrom('unmailedNotices')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .innerJoin('users', 'users.id', 'userId')
      .select(['noticeId as id', 'at', 'account', 'email', 'tries', 'dueAt', 'failure'])
      .where((where) => where('failure', 'is not', null).or('dueAt', 'is', null));
    const query = input.state
      ? failed.where('dueAt', input.state === 'givenUp' ? 'is' : 'is not', null)
      : failed;
    const { rows, total } = await readPage(db, query, input, {
      keys: { at: 'at' },
      unique: 'noticeId',
    });
    return {
      rows: rows.map(({ at, dueAt, failure, ...rest }) => ({
        ...rest,
        at: at.toISOString(),
        state: dueAt ? 'retrying' : 'givenUp',
        nextTryAt: dueAt?.toISOString() ?? null,
        failure: failure ?? translate('failedEmails.interrupted'),
      })),
      total,
    };
  },

  async resendEmails({ db, now }, { ids }) {
    const all = db
      .updateTable('unmailedNotices')
      .set({ tries: 0, dueAt: now })
      .where('dueAt', 'is', null);
    const result = await (ids ? all.where('noticeId', 'in', ids) : all).executeTakeFirstOrThrow();
    return { count: Number(result.numUpdatedRows) };
  },

  async dismissEmails({ db }, { ids }) {
    const all = db.deleteFrom('unmailedNotices').where('dueAt', 'is', null);
    const result = await (ids ? all.where('noticeId', 'in', ids) : all).executeTakeFirstOrThrow();
    return { count: Number(result.numDeletedRows) };
  },
} satisfies Partial<Handlers>;
