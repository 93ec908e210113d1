import { accountOf } from '../auth/users.ts';
import { writeLog } from '../log/writeLog.ts';
import { notify } from '../notices/notices.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { optionsOf } from '../system/optionsOf.ts';
import { countOpenFeedback } from './countOpenFeedback.ts';
import { excerptOf } from './excerptOf.ts';
import { moveFeedback } from './moveFeedback.ts';
import { readFeedback } from './readFeedback.ts';
import { sendFeedback } from './sendFeedback.ts';

/** One member must not be able to bury the inbox. */
const MOST_OPEN = 5;

export const feedbackHandlers = {
  getFeedbackTerms: async (call) => ({
    types: optionsOf(call, 'feedbackType').map(({ value }) => String(value)),
    open: await countOpenFeedback(call.db, callerOf(call).id),
    limit: MOST_OPEN,
  }),

  sendFeedback,
  listOwnFeedback: (call, input) => readFeedback(call, { ...input, memberId: callerOf(call).id }),
  listFeedback: readFeedback,

  async withdrawFeedback(call, { id }) {
    await moveFeedback(call.db, { id, memberId: callerOf(call).id }, 'withdrawn');
    return null;
  },

  async replyToFeedback(call, { id, text }) {
    const { db, now } = call;
    const { memberId, suggestion } = await moveFeedback(db, { id }, 'replied');
    await db
      .insertInto('feedbackReplies')
      .values({ feedbackId: id, authorId: callerOf(call).id, at: now, text: text.trim() })
      .execute();
    await writeLog(call, 'feedbackReplied', await accountOf(db, memberId), { id });
    await notify(
      call,
      memberId,
      'notices.feedback.replied',
      { excerpt: excerptOf(suggestion) },
      '/feedback',
    );
    return null;
  },

  async closeFeedback(call, { id }) {
    const { memberId } = await moveFeedback(call.db, { id }, 'closed');
    await writeLog(call, 'feedbackClosed', await accountOf(call.db, memberId), { id });
    return null;
  },
} satisfies Partial<Handlers>;
