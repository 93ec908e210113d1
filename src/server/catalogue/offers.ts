import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { inLanguage, type Names } from '../text/Names.ts';
import { coverOf } from './pictures.ts';

const PRODUCT_TERMS = [
  'seriesNo',
  'package',
  'country',
  'minimumQuantity',
  'excludedStates',
  'freightWest',
  'freightEast',
  'voucherRate',
  'requiresVoucher',
  'advertisingRate',
  'bundledVoucher',
  'bundledAdvertising',
] as const;

/** A variant with all that an order must price and copy. Amounts are for one unit. */
export interface Offer
  extends
    Pick<Selectable<Tables['products']>, (typeof PRODUCT_TERMS)[number]>,
    Pick<Selectable<Tables['variants']>, 'productId' | 'price' | 'pv' | 'stock' | 'sold'> {
  variantId: number;
  names: Names;
  variantNames: Names;
  /** The first picture's URL. Store `pictureId` as a reference to `files` to keep it there. */
  picture: string | null;
  pictureId: number | null;
  /** False once the product or the variant has been withdrawn. */
  isOnSale: boolean;
}

/** Offers by their variant's ID, withdrawn ones too. An unknown ID is left out. */
export async function readOffers(
  db: Db,
  variantIds: readonly number[],
): Promise<Map<number, Offer>> {
  const rows = await offers(db)
    .where(sql<boolean>`variants.id = any(${variantIds}::integer[])`)
    .execute();
  return new Map(rows.map((offer) => [offer.variantId, offer]));
}

const MOST_PACKAGES = 200;

/** What is on sale for joining and upgrading, cheapest first. */
export function readPackageOffers(db: Db): Promise<Offer[]> {
  return offers(db)
    .where('package', 'is not', null)
    .where((where) => where.and({ isOnSale: true, isOffered: true }))
    .orderBy('price')
    .orderBy('variants.id')
    .limit(MOST_PACKAGES)
    .execute();
}

/** "White coffee (15 sachets)", for a message. */
export function nameOffer(offer: Pick<Offer, 'names' | 'variantNames'>, language: string): string {
  return `${inLanguage(offer.names, language)} (${inLanguage(offer.variantNames, language)})`;
}

export function offers(db: Db): SelectQueryBuilder<Tables, 'variants' | 'products', Offer> {
  return db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'productId')
    .select(['variants.id as variantId', 'productId', 'price', 'pv', 'stock', 'sold'])
    .select(['products.names', 'variants.names as variantNames', ...PRODUCT_TERMS])
    .select([coverOf.url.as('picture'), coverOf.id.as('pictureId')])
    .select(sql<boolean>`is_on_sale and is_offered`.as('isOnSale'));
}
