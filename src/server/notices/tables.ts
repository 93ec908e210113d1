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
    readAt: Date | null;
  };
}
