import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Db, Tables } from '../db/Db.ts';
import type { Names } from '../text/Names.ts';
import { coverOf, videoUrl } from './pictures.ts';

interface Sums {
  /** Of the cheapest variant, among those on offer and in stock if there are any. */
  price: Hundredths;
  pv: Hundredths;
  /** Of the variants on offer. */
  stock: number;
  sales: number;
  hasOffer: boolean;
}

export type SummedProduct = Sums &
  Pick<
    Selectable<Tables['products']>,
    | 'id'
    | 'seriesNo'
    | 'names'
    | 'package'
    | 'isOnSale'
    | 'isSpecial'
    | 'requiresVoucher'
    | 'createdAt'
  > & { picture: string | null; video: string | null; categoryNames: Names | null };

type Query = SelectQueryBuilder<Tables & { sums: Sums }, 'products' | 'sums', SummedProduct>;

const cheapest = sql`order by is_offered desc, stock > 0 desc, price, id`;
const sums = sql<Sums>`lateral (
  select (array_agg(price ${cheapest}))[1] as price, (array_agg(pv ${cheapest}))[1] as pv,
    least(coalesce(sum(stock) filter (where is_offered), 0), 2147483647)::integer as stock,
    sum(sold)::integer as sales, bool_or(is_offered) as has_offer
  from variants where product_id = products.id)`;

/** Products, each with what its variants add up to. */
export function summedProducts(db: Db): Query {
  return db
    .selectFrom('products')
    .innerJoin(sums.as('sums'), (join) => join.onTrue())
    .select(['products.id', 'seriesNo', 'names', 'package', 'isOnSale', 'isSpecial'])
    .select(['requiresVoucher', 'createdAt', 'price', 'pv', 'stock', 'sales', 'hasOffer'])
    .select([coverOf.url.as('picture'), videoUrl.as('video')])
    .select(
      sql<Names | null>`(select names from categories where id = category_id)`.as('categoryNames'),
    );
}

/** The products that the shop shows. */
export function productsInShop(db: Db): Query {
  return summedProducts(db)
    .where('package', 'is', null)
    .where((where) => where.and({ isOnSale: true, hasOffer: true }));
}
