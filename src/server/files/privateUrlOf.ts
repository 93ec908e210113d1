import { sql, type RawBuilder } from 'kysely';
import { PRIVATE_PATH } from './queries.ts';

/** SQL for the address of the private file that a column references. The column names its table. */
export function privateUrlOf(column: string): RawBuilder<string | null> {
  return sql`(select ${PRIVATE_PATH}::text || key from files where files.id = ${sql.ref(column)})`;
}
