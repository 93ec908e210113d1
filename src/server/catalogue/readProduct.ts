import type { Selectable } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { found } from '../errors/Refusal.ts';
import type { Names } from '../text/Names.ts';
import { pictureUrls, videoUrl } from './pictures.ts';

export type Variant = Selectable<Tables['variants']>;

export interface Product extends Selectable<Tables['products']> {
  pictures: string[];
  video: string | null;
  supplierNo: string | null;
  categoryNames: Names | null;
  variants: Variant[];
}

/** A whole product, withdrawn variants too. */
export async function readProduct(db: Db, id: number): Promise<Product> {
  const product = await db
    .selectFrom('products')
    .leftJoin('users', 'users.id', 'supplierId')
    .leftJoin('categories', 'categories.id', 'categoryId')
    .selectAll('products')
    .select(['account as supplierNo', 'categories.names as categoryNames'])
    .select([pictureUrls.as('pictures'), videoUrl.as('video')])
    .where('products.id', '=', id)
    .executeTakeFirst();
  const variants = await db
    .selectFrom('variants')
    .selectAll()
    .where('productId', '=', id)
    .orderBy('position')
    .orderBy('id')
    .execute();
  return { ...found(product), variants };
}
