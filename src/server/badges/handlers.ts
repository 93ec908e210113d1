import { countPending } from '../approvals/queries.ts';
import { countUnreadBulletins } from '../bulletins/queries.ts';
import { countCartLines } from '../cart/countCartLines.ts';
import { countOpenFeedback } from '../feedback/countOpenFeedback.ts';
import { countGivenUp } from '../notices/emails/queue.ts';
import { countUnreadNotices } from '../notices/notices.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';

export const badgeHandlers = {
  async getBadges(call) {
    const { db } = call;
    const { id, permissions } = callerOf(call);
    const may = (permission: string): boolean => permissions.includes(permission);
    return {
      bulletins: may('bulletin.read') ? await countUnreadBulletins(call, id) : 0,
      notices: may('notice.read') ? await countUnreadNotices(db, id) : 0,
      cart: may('cart.manage') ? await countCartLines(db, id) : 0,
      approvals: may('admin.approval.decide') ? await countPending(call) : 0,
      feedback: may('admin.feedback.manage') ? await countOpenFeedback(db) : 0,
      failedEmails: may('admin.email.manage') ? await countGivenUp(db) : 0,
    };
  },
} satisfies Partial<Handlers>;
