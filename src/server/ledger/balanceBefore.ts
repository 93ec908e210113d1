import { sql, type RawBuilder } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';

/** SQL for what a posting's one payer had just before it. The column names its table. */
export function balanceBefore(postingColumn: string): RawBuilder<Hundredths> {
  return sql`(
    select balance - amount from entries
    where entries.posting_id = ${sql.ref(postingColumn)} and account = 'available' and amount < 0
  )`;
}
