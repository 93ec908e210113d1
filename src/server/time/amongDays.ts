import { sql, type Expression, type SqlBool } from 'kysely';
import type { Day } from './days.ts';

/** Whether a column of days is within `from` to `to`. Either end may be open. */
export function amongDays(
  column: string,
  { from, to }: { from?: Day; to?: Day },
): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} between ${from ?? '-infinity'}::text::date
    and ${to ?? 'infinity'}::text::date`;
}
