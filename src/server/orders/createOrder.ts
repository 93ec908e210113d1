import { sql } from 'kysely';
import { takeStock } from '../catalogue/stock.ts';
import { findCenter } from '../centers/findCenter.ts';
import type { Context } from '../Context.ts';
import { found } from '../errors/Refusal.ts';
import { company } from '../settings/company.ts';
import { trimmed } from '../text/trimmed.ts';
import { later, MINUTE } from '../time/Clock.ts';
import type { Basket } from './pricing/priceGoods.ts';
import { mallSettings } from './settings.ts';
import type { Order } from './tables.ts';

export interface NewOrder
  extends
    Pick<Order, 'kind' | 'memberId' | 'payerId'>,
    Partial<Pick<Order, 'centerId' | 'level' | 'previousLevel' | 'upgradeId'>> {
  remarks?: string | undefined;
}

/** Stores an order with its own copy of all that it was priced by, and reserves its goods. */
export async function createOrder(
  context: Context & { language: string },
  { lines, address, obstacle, sums }: Basket,
  details: NewOrder,
): Promise<Order> {
  if (obstacle) throw obstacle;
  const { db, now } = context;
  const { consignee, phone, country, state, city, district, postcode, street } = found(address);
  const center = details.centerId ? await findCenter(db, details.centerId) : undefined;
  const { unpaidMinutes } = await mallSettings.read(db);

  const order = await db
    .insertInto('orders')
    .values({
      ...details,
      ...sums,
      ...{ consignee, phone, country, state, city, district, postcode, street },
      ...(details.kind === 'upgrade'
        ? { status: 'awaitingApproval' }
        : { status: 'unpaid', expiresAt: later(now, unpaidMinutes * MINUTE) }),
      number: sql`'O' || nextval('order_numbers')`,
      storeNo: center?.centerNo,
      storeName: center?.centerName ?? (await company.read(db)).name,
      remarks: trimmed(details.remarks),
      placedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  const copies = lines.map(({ offer, quantity }, position) => {
    const { variantId, seriesNo, pictureId, price, pv } = offer;
    return {
      ...{ orderId: order.id, position, variantId, seriesNo, pictureId, price, pv, quantity },
      names: JSON.stringify(offer.names),
      variantNames: JSON.stringify(offer.variantNames),
    };
  });
  await takeStock(context, copies, order.number);
  await db.insertInto('orderLines').values(copies).execute();
  return order;
}
