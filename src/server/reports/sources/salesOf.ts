import { sql, type RawBuilder } from 'kysely';
import { amongDays } from '../../time/amongDays.ts';
import { withinDays } from '../../time/days.ts';
import type { Range } from '../Extent.ts';

/**
 * A table `sales`, with a row for each payment and a negative one for each refund, each on its own
 * day. So a day's figures never change afterwards. `buyers` is a list or a query of member IDs.
 */
export function salesOf(range: Range, buyers?: RawBuilder<unknown>): RawBuilder<unknown> {
  const isTheirs = buyers ? sql`orders.member_id in (${buyers})` : sql`true`;
  return sql`(
    select (paid_at at time zone interval '8 hours')::date as day,
      member_id, kind, country, state, 1 as orders, goods, pv
    from orders join payments on order_id = orders.id
    where ${isTheirs} and ${withinDays(sql.ref('paid_at'), range)}
    union all
    select refunded_on, orders.member_id, orders.kind, country, state, -1, -goods, -orders.pv
    from orders join volumes on order_no = number
    where ${isTheirs} and ${amongDays('refunded_on', range)}
  ) as sales`;
}
