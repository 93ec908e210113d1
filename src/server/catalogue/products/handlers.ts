import { fromHundredths } from '../../../contract/amount.ts';
import { readPage } from '../../db/readPage.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import type { Handlers, Model } from '../../operations/Handler.ts';
import { inLanguage } from '../../text/Names.ts';
import { matchesSearch } from '../matchesSearch.ts';
import { summedProducts, type SummedProduct } from '../summedProducts.ts';
import { readDraft } from './readDraft.ts';
import { saveProduct } from './saveProduct.ts';
import { lockVariants } from './saveVariants.ts';

export const productHandlers = {
  async listProducts({ db, language }, input) {
    const { search, categoryId, isOnSale, isPackage } = input;
    const query = summedProducts(db)
      .where((where) => where.and({ categoryId, isOnSale }))
      .where(matchesSearch(search))
      .$if(isPackage !== undefined, (all) =>
        all.where('package', isPackage ? 'is not' : 'is', null),
      );
    const { rows, total } = await readPage(db, query, input, {
      keys: { createdAt: 'createdAt', price: 'price', stock: 'stock', sales: 'sales' },
      unique: 'products.id',
    });
    return { rows: rows.map((row) => toRow(row, language)), total };
  },

  getProduct: readDraft,
  saveProduct: async (call, input) => readDraft(call, { id: await saveProduct(call, input) }),

  async setProductOnSale(call, { id, isOnSale }) {
    const changed = await call.db
      .updateTable('products')
      .set((row) => ({ isOnSale, version: row('version', '+', 1) }))
      .where('id', '=', id)
      .returning('seriesNo')
      .executeTakeFirst();
    await writeLog(
      call,
      isOnSale ? 'productPutOnSale' : 'productWithdrawn',
      found(changed).seriesNo,
    );
    return null;
  },

  async deleteProduct(call, { id }) {
    const { db } = call;
    const product = db.selectFrom('products').select(['seriesNo', 'names']).where('id', '=', id);
    const { seriesNo, names } = found(await product.forNoKeyUpdate().executeTakeFirst());
    const variants = await lockVariants(db, id);
    if (variants.some(({ wasOrdered }) => wasOrdered)) throw Refusal.of('errors.productOrdered');
    await db.deleteFrom('products').where('id', '=', id).execute();
    await writeLog(call, 'productDeleted', seriesNo, { names });
    return null;
  },
} satisfies Partial<Handlers>;

function toRow(product: SummedProduct, language: string): Model<'ProductRow'> {
  const { id, seriesNo, picture, stock, sales, isOnSale, isSpecial, categoryNames } = product;
  return {
    ...{ id, seriesNo, picture, stock, sales, isOnSale, isSpecial },
    name: inLanguage(product.names, language),
    category: categoryNames && inLanguage(categoryNames, language),
    package: product.package ?? undefined,
    price: fromHundredths(product.price),
    createdAt: product.createdAt.toISOString(),
  };
}
