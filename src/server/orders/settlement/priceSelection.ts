import { readSelectedLines } from '../../cart/queries.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input } from '../../operations/Handler.ts';
import { priceGoods, type Basket } from '../pricing/priceGoods.ts';

/** Prices the one product of "buy now", or else the selected lines of the caller's cart. */
export async function priceSelection(
  call: Call,
  { variantId, quantity = 1, addressId }: Input<'getSettlement'>,
): Promise<Basket> {
  const payerId = callerOf(call).id;
  const lines =
    variantId === undefined ? await readSelectedLines(call.db, payerId) : [{ variantId, quantity }];
  return priceGoods(call, { payerId, lines, addressId, isPackage: false });
}
