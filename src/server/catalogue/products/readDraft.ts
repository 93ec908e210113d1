import { fromHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Context } from '../../Context.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { readProduct } from '../readProduct.ts';
import { readPvRatio } from './saveVariants.ts';

const optional = (amount: Hundredths | null): number | undefined =>
  amount === null ? undefined : fromHundredths(amount);

/** A product as `saveProduct` takes it. Without an ID, what a new one starts from. */
export async function readDraft(
  context: Context,
  { id, isPackage }: Input<'getProduct'>,
): Promise<Model<'ProductDraft'>> {
  const usual = { pvRatio: await readPvRatio(context), country: 'MY' } as const;
  if (id === undefined) {
    return {
      ...usual,
      isOnSale: true,
      minimumQuantity: 1,
      package: isPackage ? 'promotion' : undefined,
    };
  }
  const product = await readProduct(context.db, id);
  const { version, seriesNo, descriptions, pictures, isOnSale, isSpecial } = product;
  const { minimumQuantity, excludedStates, voucherRate, requiresVoucher, advertisingRate } =
    product;
  return {
    ...{ ...usual, id, version, seriesNo, descriptions, pictures, isOnSale, isSpecial },
    ...{ minimumQuantity, excludedStates, voucherRate, requiresVoucher, advertisingRate },
    names: product.names as Model<'Names'>,
    categoryId: product.categoryId ?? undefined,
    package: product.package ?? undefined,
    video: product.video ?? undefined,
    supplierNo: product.supplierNo ?? undefined,
    purchasePhone: product.purchasePhone ?? undefined,
    freightWest: optional(product.freightWest),
    freightEast: optional(product.freightEast),
    bundledVoucher: fromHundredths(product.bundledVoucher),
    bundledAdvertising: fromHundredths(product.bundledAdvertising),
    variants: product.variants.map((variant) => ({
      id: variant.id,
      names: variant.names as Model<'Names'>,
      price: fromHundredths(variant.price),
      pv: fromHundredths(variant.pv),
      isOffered: variant.isOffered,
    })),
  };
}
