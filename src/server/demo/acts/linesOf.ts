import type { Line } from '../../catalogue/stock.ts';
import type { Db } from '../../db/Db.ts';

/** Quantities by series number. */
export type Goods = Record<string, number>;

/** Each product's first variant. */
export async function linesOf(db: Db, goods: Goods): Promise<Line[]> {
  const rows = await db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'productId')
    .select(['variants.id', 'seriesNo'])
    .where('seriesNo', 'in', Object.keys(goods))
    .where('position', '=', 0)
    .execute();
  return rows.map(({ id, seriesNo }) => ({ variantId: id, quantity: goods[seriesNo] ?? 0 }));
}
