import { sql } from 'kysely';
import type { Db } from './Db.ts';

/** Whether this is the embedded database, which has one connection. */
export async function isEmbedded(db: Db): Promise<boolean> {
  const { rows } = await sql`select 1 where version() ilike '%emscripten%'`.execute(db);
  return rows.length > 0;
}
