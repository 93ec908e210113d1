import type { ColumnType, Generated } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { State } from '../places/states.ts';
import type { Names } from '../text/Names.ts';

type NamesColumn = ColumnType<Names, string, string>;

export type PackageKind = 'gold' | 'platinumB' | 'promotion';
export type StockCause = 'opening' | 'adjusted' | 'ordered' | 'returned';

export interface CatalogueTables {
  categories: { id: Generated<number>; names: NamesColumn; position: number };
  products: {
    id: Generated<number>;
    seriesNo: string;
    names: NamesColumn;
    descriptions: ColumnType<Names, string | undefined, string>;
    categoryId: number | null;
    /** Set for goods that are offered for joining and upgrading, and not in the shop. */
    package: PackageKind | null;
    videoId: number | null;
    isSpecial: Generated<boolean>;
    isOnSale: Generated<boolean>;
    supplierId: number | null;
    purchasePhone: string | null;
    country: Generated<string>;
    minimumQuantity: Generated<number>;
    excludedStates: Generated<State[]>;
    /** For each unit. Both are null for goods that travel at the standard freight. */
    freightWest: Hundredths | null;
    freightEast: Hundredths | null;
    /** The percent of the price that vouchers may pay, or with `requiresVoucher` must pay. */
    voucherRate: Generated<number>;
    requiresVoucher: Generated<boolean>;
    /** The percent of the price that advertising points may pay. */
    advertisingRate: Generated<number>;
    /** Given to the buyer with each unit. */
    bundledVoucher: Generated<Hundredths>;
    bundledAdvertising: Generated<Hundredths>;
    /** Counts edits, so that one administrator's form cannot undo another's. */
    version: Generated<number>;
    createdAt: Date;
  };
  productPictures: { productId: number; position: number; fileId: number };
  variants: {
    id: Generated<number>;
    productId: number;
    position: number;
    names: NamesColumn;
    price: Hundredths;
    pv: Hundredths;
    /** The sum of its movements. */
    stock: Generated<number>;
    /** Ordered, less returned. */
    sold: Generated<number>;
    isOffered: Generated<boolean>;
  };
  stockMovements: {
    id: Generated<bigint>;
    variantId: number;
    at: Date;
    cause: StockCause;
    change: number;
    /** After the change. */
    stock: number;
    /** An order's number, or the reason for an adjustment. */
    reference: string;
    actorId: number | null;
  };
}
