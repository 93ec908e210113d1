import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { postMany } from '../ledger/postMany.ts';
import { postForOrder } from '../orders/payments/postForOrder.ts';
import { addMonths } from '../orders/refunds/deadlines.ts';
import type { Order } from '../orders/tables.ts';
import { company } from '../settings/company.ts';
import { dayOf, type Day } from '../time/days.ts';
import type { Goods } from './seedGoods.ts';

/** One member in so many orders on a day. */
const BUYERS = 50;
/** What a buyer is given beyond her order's price, in hundredths. */
const CHANGE = 100_000n;

/**
 * Gives one member in fifty, and the first member, a paid order at `now` that counts on `countsOn`.
 * Half are packages. A hash of the day picks the buyers, so every run makes the same orders.
 */
export function seedOrders(outside: Context, goods: Goods, countsOn: Day): Promise<number> {
  return inTransaction(outside.db, async (db) => {
    const context = { ...outside, db };
    const orders = await insertOrders(context, goods, countsOn);
    const credits = orders.map(({ memberId, total }) => ({
      ...{ memberId, kind: 'order' as const, amount: total + CHANGE },
    }));
    await postMany(context, { cause: 'opening' }, 'openings', credits);
    for (const order of orders) {
      await postForOrder(context, order, 'purchase', [['order', order.total]]);
    }
    return orders.length;
  });
}

/** What `createOrder` and `recordPayment` write, for all at once. The audit holds it to their rules. */
async function insertOrders({ db, now }: Context, goods: Goods, countsOn: Day): Promise<Order[]> {
  const day = dayOf(now);
  const deliveredAt = countsOn === day ? now : null;
  const { name: storeName } = await company.read(db);
  const { rows } = await sql<Order>`
    with chosen as (
      select members.id as member_id, kind, quantity, price, pv, variants.id as variant_id,
        case when kind = 'joining' then level end as level,
        'O' || nextval('order_numbers') as number
      from members,
        lateral (select ('x' || left(md5(${day} || members.id), 7))::bit(28)::integer) as roll (dice),
        lateral (
          select case when dice % 2 = 0 then 'joining' else 'repeat' end, 1 + dice / 1000 % 10
        ) as wish (kind, quantity),
        variants
      where joined_at <= ${now} and (dice / 2 % ${BUYERS} = 0 or members.id = 1)
        and variants.id = case kind when 'joining' then ${goods.joining}::integer else ${goods.repeat} end
    ), placed as (
      insert into orders (
        number, kind, status, member_id, payer_id, store_name, level, previous_level,
        goods, freight, total, pv, requires_voucher, voucher_least, voucher_most, advertising_most,
        bundled_voucher, bundled_advertising,
        consignee, phone, country, state, city, district, postcode, street,
        placed_at, courier, tracking_no, shipped_at, received_at
      )
      select number, kind, coalesce(delivery.status, 'toShip'), member_id, member_id, ${storeName},
        level, level, price * quantity, 0, price * quantity, pv * quantity, false, 0, 0, 0, 0, 0,
        'Member ' || member_id, '+60100000000', 'MY', 'selangor', 'Petaling Jaya', 'Petaling', '47300',
        '1, Jalan Contoh', ${now}, courier, tracking_no, delivery.at, delivery.at
      from chosen left join lateral (
        select 'received', 'Own van', number, at
        from (select ${deliveredAt}::timestamptz) as given (at) where at is not null
      ) as delivery (status, courier, tracking_no, at) on true
      returning *
    ), lines as (
      insert into order_lines (
        order_id, position, variant_id, series_no, names, variant_names, price, pv, quantity
      )
      select placed.id, 0, variant_id, series_no, products.names, variants.names,
        chosen.price, chosen.pv, quantity
      from placed join chosen using (number)
        join variants on variants.id = variant_id join products on products.id = product_id
    ), paid as (
      insert into payments (
        order_id, pay_kind, points, voucher, advertising, paid_at, window_ends_on, buy_back_ends_on
      )
      select id, 'order', total, 0, 0, placed_at, ${countsOn}::date, ${addMonths(day, 6)}::date
      from placed
    ), counted as (
      insert into volumes (order_no, member_id, kind, pv, level, paid_at, window_ends_on, counts_on)
      select number, member_id, case kind when 'joining' then 'package' else kind end, pv, level,
        placed_at, ${countsOn}::date, ${countsOn}::date
      from placed
    ), moved as (
      insert into stock_movements (variant_id, at, cause, change, stock, reference)
      select variant_id, ${now}, 'ordered', -quantity,
        stock - sum(quantity) over (partition by variant_id order by number), number
      from chosen join variants on variants.id = variant_id
      order by number
    ), taken as (
      update variants set stock = stock - total, sold = sold + total
      from (select variant_id, sum(quantity) as total from chosen group by 1) as sums
      where id = variant_id
    )
    select * from placed`.execute(db);
  return rows;
}
