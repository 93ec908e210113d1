import { sql } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { matchesSearch } from '../matchesSearch.ts';
import { productsInShop, type SummedProduct } from '../summedProducts.ts';
import { readGoods } from './readGoods.ts';

export const goodsHandlers = {
  async getShopHome({ db, language }) {
    const shelves = await productsInShop(db)
      .clearSelect()
      .select(['categoryId', sql<boolean>`bool_or(is_special)`.as('hasSpecials')])
      .select(sql<boolean>`bool_or(video_id is not null)`.as('hasVideos'))
      .groupBy('categoryId')
      .execute();
    const categories = await db
      .selectFrom('categories')
      .selectAll()
      .orderBy('position')
      .orderBy('id')
      .execute();
    return {
      categories: categories
        .filter(({ id }) => shelves.some(({ categoryId }) => categoryId === id))
        .map(({ id, names }) => ({ id, name: inLanguage(names, language) })),
      hasSpecials: shelves.some(({ hasSpecials }) => hasSpecials),
      hasVideos: shelves.some(({ hasVideos }) => hasVideos),
    };
  },

  async listGoods({ db, language }, input) {
    const { search, categoryId, isSpecial, hasVideo, prop } = input;
    const query = productsInShop(db)
      .where((where) => where.and({ categoryId, isSpecial }))
      .where(matchesSearch(search))
      .$if(hasVideo !== undefined, (all) => all.where('videoId', hasVideo ? 'is not' : 'is', null))
      .$if(prop === undefined, (all) => all.orderBy(sql`sums.stock = 0`));
    const { rows, total } = await readPage(db, query, input, {
      keys: { price: 'price', sales: 'sales', pv: 'pv' },
      unique: 'products.id',
    });
    return { rows: rows.map((row) => toGoods(row, language)), total };
  },

  getGoods: (call, { id }) => readGoods(call, id),
} satisfies Partial<Handlers>;

function toGoods(product: SummedProduct, language: string): Model<'Goods'> {
  const { id, picture, video, stock, sales } = product;
  const mark: Model<'Goods'>['mark'] = [];
  if (product.isSpecial) mark.push('special');
  if (product.requiresVoucher) mark.push('voucher');
  return {
    ...{ id, picture, video, stock, sales },
    name: inLanguage(product.names, language),
    price: fromHundredths(product.price),
    pv: fromHundredths(product.pv),
    mark: stock === 0 ? ['soldOut'] : mark,
  };
}
