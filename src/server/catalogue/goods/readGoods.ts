import { fromHundredths } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { standardFreight } from '../freight.ts';
import { readProduct, type Product } from '../readProduct.ts';

type Detail = Model<'GoodsDetail'>;

/** A withdrawn product still opens, with nothing to buy, as carts and orders link to it. */
export async function readGoods({ db, language }: Call, id: number): Promise<Detail> {
  const product = await readProduct(db, id);
  if (product.package) throw Refusal.of('errors.notFound');
  const { seriesNo, pictures, video, purchasePhone, minimumQuantity, excludedStates } = product;
  const { voucherRate, requiresVoucher, advertisingRate, categoryNames } = product;
  const offered = product.variants.filter(({ isOffered }) => isOffered && product.isOnSale);
  return {
    ...{ id, seriesNo, pictures, video, purchasePhone, minimumQuantity, excludedStates },
    ...{ voucherRate, requiresVoucher, advertisingRate },
    name: inLanguage(product.names, language),
    description: inLanguage(product.descriptions, language),
    category: categoryNames && inLanguage(categoryNames, language),
    isOnSale: offered.length > 0,
    sales: product.variants.reduce((total, { sold }) => total + sold, 0),
    supplier: product.supplierNo,
    freight: await freightOf(db, product),
    bundledVoucher: fromHundredths(product.bundledVoucher),
    bundledAdvertising: fromHundredths(product.bundledAdvertising),
    variants: offered.map((variant) => ({
      id: variant.id,
      name: inLanguage(variant.names, language),
      price: fromHundredths(variant.price),
      pv: fromHundredths(variant.pv),
      stock: variant.stock,
    })),
  };
}

async function freightOf(
  db: Db,
  { freightWest, freightEast }: Product,
): Promise<Detail['freight']> {
  if (freightWest === null || freightEast === null) {
    return { isPerUnit: false, ...(await standardFreight.read(db)) };
  }
  const [west, east] = [fromHundredths(freightWest), fromHundredths(freightEast)];
  return { isPerUnit: true, west, east, westFreeFrom: null, eastFreeFrom: null };
}
