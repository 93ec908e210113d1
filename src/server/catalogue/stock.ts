import type { Context } from '../Context.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { nameOffer, readOffers } from './offers.ts';
import type { StockCause } from './tables.ts';

export interface Line {
  variantId: number;
  quantity: number;
}

/** `language` names the goods in a refusal. */
type Mover = Context & { language?: string };

/** One line for each variant, in the order in which variants are locked. */
export function sumLines(lines: readonly Line[]): Line[] {
  const sums = new Map<number, number>();
  for (const { variantId, quantity } of lines) {
    sums.set(variantId, (sums.get(variantId) ?? 0) + quantity);
  }
  return [...sums]
    .sort(([a], [b]) => a - b)
    .map(([variantId, quantity]) => ({ variantId, quantity }));
}

/** Reserves an order's goods, or refuses and names the first of which too few are left. */
export async function takeStock(
  mover: Mover,
  lines: readonly Line[],
  orderNo: string,
): Promise<void> {
  for (const { variantId, quantity } of sumLines(lines)) {
    if (await moveStock(mover, variantId, -quantity, 'ordered', orderNo)) continue;
    const offer = found((await readOffers(mover.db, [variantId])).get(variantId));
    const values = { name: nameOffer(offer, mover.language ?? ''), stock: offer.stock };
    throw Refusal.of(offer.stock === 0 ? 'errors.soldOut' : 'errors.tooFewInStock', values);
  }
}

/** Puts back what a cancelled or refunded order took. */
export async function returnStock(
  context: Context,
  lines: readonly Line[],
  orderNo: string,
): Promise<void> {
  for (const { variantId, quantity } of sumLines(lines)) {
    await moveStock(context, variantId, quantity, 'returned', orderNo);
  }
}

/** The only way that stock changes. It does nothing, and says so, if too little is there. */
export async function moveStock(
  { db, now, caller }: Context,
  variantId: number,
  change: number,
  cause: StockCause,
  reference: string,
): Promise<boolean> {
  const sold = cause === 'ordered' || cause === 'returned' ? -change : 0;
  const moved = await db
    .updateTable('variants')
    .set((row) => ({ stock: row('stock', '+', change), sold: row('sold', '+', sold) }))
    .where('id', '=', variantId)
    .where('stock', '>=', -change)
    .returning('stock')
    .executeTakeFirst();
  if (!moved) return false;
  await db
    .insertInto('stockMovements')
    .values({ variantId, at: now, cause, change, reference, actorId: caller?.id, ...moved })
    .execute();
  return true;
}
