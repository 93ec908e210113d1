import { sql, type Selectable } from 'kysely';
import { readOffers, type Offer } from '../catalogue/offers.ts';
import type { Db, Tables } from '../db/Db.ts';

export type CartLine = Selectable<Tables['cartLines']> & { offer: Offer };

/** A member's cart, newest first. What is sold out or withdrawn does not count as selected. */
export async function readCart(db: Db, memberId: number): Promise<CartLine[]> {
  const lines = await db
    .selectFrom('cartLines')
    .selectAll()
    .where('memberId', '=', memberId)
    .orderBy('id', 'desc')
    .execute();
  const offers = await readOffers(
    db,
    lines.map(({ variantId }) => variantId),
  );
  return lines.flatMap((line) => {
    const offer = offers.get(line.variantId);
    if (!offer) return [];
    const isAvailable = offer.isOnSale && offer.package === null && offer.stock > 0;
    return { ...line, offer, isSelected: line.isSelected && isAvailable };
  });
}

/** What a settlement from the cart is about. */
export async function readSelectedLines(db: Db, memberId: number): Promise<CartLine[]> {
  return (await readCart(db, memberId)).filter(({ isSelected }) => isSelected);
}

export async function removeFromCart(
  db: Db,
  memberId: number,
  variantIds: readonly number[],
): Promise<void> {
  await db
    .deleteFrom('cartLines')
    .where('memberId', '=', memberId)
    .where(sql<boolean>`variant_id = any(${variantIds}::integer[])`)
    .execute();
}
