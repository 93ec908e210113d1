import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import { sumOf } from '../../db/sumOf.ts';
import type { Model } from '../../operations/Handler.ts';
import type { Extent } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';
import { salesOf } from './salesOf.ts';

export type SalesDay = Dated<'orders' | 'sales' | 'pv'> & { kind: Model<'OrderKind'> };

/** What was paid for, less what was refunded: a row for each day and kind of order. */
export async function readSalesDays(db: Db, { memberId, ...range }: Extent): Promise<SalesDay[]> {
  const { rows } = await sql<SalesDay>`
    select day, kind, ${sumOf('orders')} as orders, ${sumOf('goods')} as sales, ${sumOf('pv')} as pv
    from ${salesOf(range, memberId === undefined ? undefined : sql`${memberId}`)}
    group by day, kind`.execute(db);
  return rows;
}
