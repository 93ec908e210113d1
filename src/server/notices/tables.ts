import type { Generated, JSONColumnType } from 'kysely';
import type { JsonObject } from '../../contract/json.ts';
import type { TextKey } from '../../contract/page/basics.ts';

export interface NoticeTables {
  notices: {
    id: Generated<number>;
    userId: number;
    at: Date;
    message: TextKey;
    placeholders: JSONColumnType<JsonObject>;
    /** The route of the record that it is about. */
    link: string | null;
    readAt: Date | null;
  };
  /** Notices that their readers also want by email, until that is sent. */
  unmailedNotices: {
    noticeId: number;
    tries: Generated<number>;
    /** When it may next be tried. Null once it has been given up. */
    dueAt: Date | null;
    failure: string | null;
  };
}
