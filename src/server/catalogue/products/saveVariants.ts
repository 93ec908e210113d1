import { percentOf, toHundredths } from '../../../contract/amount.ts';
import { planOn } from '../../awards/planVersions.ts';
import type { Context } from '../../Context.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Model } from '../../operations/Handler.ts';
import { dayOf } from '../../time/days.ts';
import { moveStock } from '../stock.ts';
import { storedNames } from '../storedNames.ts';

/** The percent of a price that becomes its PV, unless another is given. */
export async function readPvRatio({ db, now }: Context): Promise<number> {
  return Number((await planOn(db, dayOf(now))).pvRatio);
}

/** Locks a product's variants in the order that buyers do, so that none is ordered meanwhile. */
export async function lockVariants(
  db: Db,
  productId: number,
): Promise<{ id: number; wasOrdered: boolean }[]> {
  const variants = db.selectFrom('variants').select('id').where('productId', '=', productId);
  await variants.orderBy('id').forNoKeyUpdate().execute();
  // A statement of its own, which sees the orders that the lock waited for.
  return variants
    .select((query) =>
      query
        .exists(
          query
            .selectFrom('stockMovements')
            .select('cause')
            .whereRef('variantId', '=', 'variants.id')
            .where('cause', '=', 'ordered'),
        )
        .$castTo<boolean>()
        .as('wasOrdered'),
    )
    .execute();
}

/** Makes a product's variants those listed. One left out is erased, or withdrawn if it was ordered. */
export async function saveVariants(
  context: Context,
  productId: number,
  listed: Model<'VariantInput'>[],
): Promise<void> {
  const { db } = context;
  const unlisted = new Map((await lockVariants(db, productId)).map((one) => [one.id, one]));
  const pvRatio = await readPvRatio(context);

  for (const [position, variant] of listed.entries()) {
    const { id, openingStock = 0, isOffered = true } = variant;
    const price = toHundredths(variant.price);
    const pv = variant.pv === undefined ? percentOf(price, pvRatio) : toHundredths(variant.pv);
    const values = { position, names: storedNames(variant.names), price, pv, isOffered };
    if (id === undefined) {
      const added = await db
        .insertInto('variants')
        .values({ ...values, productId })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (openingStock > 0) await moveStock(context, added.id, openingStock, 'opening', '');
    } else {
      if (!unlisted.delete(id)) throw Refusal.of('errors.productChanged');
      await db.updateTable('variants').set(values).where('id', '=', id).execute();
    }
  }

  for (const { id, wasOrdered } of unlisted.values()) {
    const withdrawn = { isOffered: false, position: listed.length };
    if (wasOrdered) await db.updateTable('variants').set(withdrawn).where('id', '=', id).execute();
    else await db.deleteFrom('variants').where('id', '=', id).execute();
  }
}
