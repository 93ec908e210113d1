import type { Generated, JSONColumnType } from 'kysely';
import type { JsonObject } from '../../contract/json.ts';
import type { Model } from '../operations/Handler.ts';

export interface LogTables {
  log: {
    id: Generated<bigint>;
    at: Date;
    actorId: number | null;
    action: Model<'LogAction'>;
    subject: string;
    details: JSONColumnType<JsonObject>;
    address: string | null;
  };
}
