import { sql, type RawBuilder } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';

/** The sum of an amount column: zero over no rows, and never a floating-point number. */
export function sumOf(column: string): RawBuilder<Hundredths> {
  return sql<Hundredths>`coalesce(sum(${sql.ref(column)}), 0)::bigint`;
}
