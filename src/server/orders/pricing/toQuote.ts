import { fromHundredths } from '../../../contract/amount.ts';
import { writeAddress, type Address } from '../../addresses/queries.ts';
import { describeRefusal } from '../../errors/describeRefusal.ts';
import type { Model } from '../../operations/Handler.ts';
import { summarize, toOrderLine } from '../reading/orderLines.ts';
import { mallSettings } from '../settings.ts';
import type { Basket, Pricer } from './priceGoods.ts';

/** A basket as a form shows it. */
export async function toQuote(pricer: Pricer, basket: Basket): Promise<Model<'Quote'>> {
  const { db, language, translate } = pricer;
  const { sums, address, obstacle } = basket;
  const lines = basket.lines.map(({ offer, quantity }) =>
    toOrderLine({ ...offer, quantity }, language),
  );
  const nameOf = (one: Address): string => `${one.consignee} · ${writeAddress(one)}`;
  return {
    lines,
    summary: summarize(lines, translate),
    goods: fromHundredths(sums.goods),
    freight: fromHundredths(sums.freight),
    total: fromHundredths(sums.total),
    pv: fromHundredths(sums.pv),
    bundledVoucher: fromHundredths(sums.bundledVoucher),
    bundledAdvertising: fromHundredths(sums.bundledAdvertising),
    obstacle: obstacle ? describeRefusal(obstacle, translate).message : null,
    addresses: basket.addresses.map((one) => ({ id: one.id, name: nameOf(one) })),
    addressId: address?.id ?? null,
    shipTo: address ? nameOf(address) : null,
    refundWindow: (await mallSettings.read(db)).refundWindow,
  };
}
