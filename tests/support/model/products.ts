import type { Input } from '../../../src/server/operations/Handler.ts';
import { named } from '../server/goods.ts';
import type { Product } from './Books.ts';

type Terms = Omit<Product, 'id' | 'variantId' | 'version'>;

const usual = { isOnSale: true, stock: 30 };

export const PRODUCTS: Terms[] = [
  { ...usual, price: 33_35, pv: 20_00 },
  { ...usual, price: 59_99, pv: 47_99, voucherRate: 15, advertisingRate: 10 },
  {
    ...{ ...usual, price: 120_01, pv: 90_00, voucherRate: 33, requiresVoucher: true },
    freight: { west: 3_00, east: 7_50 },
  },
  {
    ...{ ...usual, price: 88_88, pv: 70_00, voucherRate: 60, advertisingRate: 40 },
    bundle: { voucher: 45_00, advertising: 20_50 },
  },
  { ...usual, price: 9_90, pv: 0, stock: 6, minimumQuantity: 2, isWestOnly: true },
  {
    ...{ ...usual, price: 500_00, pv: 400_00, isPackage: true, bundle: { voucher: 20_00 } },
    freight: { west: 0, east: 12_00 },
  },
];

/** The form for `saveProduct`, of a new product unless it has IDs. */
export function productForm(product: Terms & Partial<Product>, seriesNo: string) {
  const { id, variantId, version, isOnSale, minimumQuantity, freight, bundle } = product;
  const { voucherRate, requiresVoucher, advertisingRate, price, pv, stock } = product;
  const variant = { id: variantId, price: price / 100, pv: pv / 100, openingStock: stock };
  return {
    ...{ id, version, seriesNo, isOnSale, minimumQuantity, names: named(seriesNo) },
    ...{ voucherRate, requiresVoucher, advertisingRate },
    ...(freight && { freightWest: freight.west / 100, freightEast: freight.east / 100 }),
    package: product.isPackage ? 'promotion' : undefined,
    excludedStates: product.isWestOnly ? ['sarawak'] : [],
    bundledVoucher: (bundle?.voucher ?? 0) / 100,
    bundledAdvertising: (bundle?.advertising ?? 0) / 100,
    variants: [{ ...variant, names: named('Box') }],
  } as Input<'saveProduct'>;
}
