import { isDeepStrictEqual } from 'node:util';
import { fromHundredths, toHundredths } from '../../../contract/amount.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Model } from '../../operations/Handler.ts';
import type { Basket } from './priceGoods.ts';

type SeenLine = Model<'SeenLine'>;

export function seenLinesOf({ lines }: Basket): SeenLine[] {
  return lines.map(({ offer: { variantId, price, pv }, quantity }) => ({
    variantId,
    quantity,
    price: fromHundredths(price),
    pv: fromHundredths(pv),
  }));
}

/**
 * Refuses a basket that is not the one she was shown. It is the basket that the order is then made
 * from, so no change of price can slip in between.
 */
export function requireSeen(basket: Basket, seen: { total: number; lines?: SeenLine[] }): void {
  if (basket.obstacle) throw basket.obstacle;
  const lines = seen.lines?.toSorted((a, b) => a.variantId - b.variantId);
  const isSame =
    basket.lines.length > 0 &&
    toHundredths(seen.total) === basket.sums.total &&
    (!lines || isDeepStrictEqual(lines, seenLinesOf(basket)));
  if (!isSame) throw Refusal.of('errors.priceChanged');
}
