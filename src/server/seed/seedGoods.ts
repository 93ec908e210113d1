import { moveStock } from '../catalogue/stock.ts';
import type { Context } from '../Context.ts';

const STOCK = 100_000_000;

/** The IDs of the variants that seeded orders are for. */
export interface Goods {
  repeat: number;
  joining: number;
}

/** One product for the shop, and one that is sold as a package. */
export async function seedGoods(context: Context): Promise<Goods> {
  const coffee = {
    en: 'White coffee',
    'zh-cn': '白咖啡',
    'zh-tw': '白咖啡',
    ja: 'ホワイトコーヒー',
  };
  const kit = {
    en: 'Starter kit',
    'zh-cn': '入门套装',
    'zh-tw': '入門套組',
    ja: 'スターターキット',
  };
  return {
    repeat: await addProduct(context, { seriesNo: 'SEED-1', package: null }, coffee),
    joining: await addProduct(context, { seriesNo: 'SEED-2', package: 'gold' }, kit),
  };
}

async function addProduct(
  context: Context,
  product: { seriesNo: string; package: 'gold' | null },
  texts: Record<string, string>,
): Promise<number> {
  const { db, now } = context;
  const names = JSON.stringify(texts);
  const { id: productId } = await db
    .insertInto('products')
    .values({ ...product, names, createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { id } = await db
    .insertInto('variants')
    .values({ productId, position: 0, names, price: 12_500n, pv: 10_000n })
    .returning('id')
    .executeTakeFirstOrThrow();
  await moveStock(context, id, STOCK, 'opening', '');
  return id;
}
