import type { Model } from '../operations/Handler.ts';

export interface AccountTables {
  pushSettings: Model<'PushSettings'> & { userId: number };
  /** Notices that their readers also want by email, until that is sent. */
  unmailedNotices: { noticeId: number };
}
