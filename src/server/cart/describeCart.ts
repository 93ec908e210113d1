import { fromHundredths } from '../../contract/amount.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { inLanguage } from '../text/Names.ts';
import { readCart, type CartLine } from './queries.ts';

/** The caller's cart, at today's prices and in her language. */
export async function describeCart(call: Call): Promise<Model<'Cart'>> {
  const lines = await readCart(call.db, callerOf(call).id);
  const selected = lines.filter(({ isSelected }) => isSelected);
  const sum = (of: 'price' | 'pv'): number =>
    fromHundredths(
      selected.reduce((total, line) => total + line.offer[of] * BigInt(line.quantity), 0n),
    );
  const units = selected.reduce((total, { quantity }) => total + quantity, 0);
  return {
    rows: lines.map((line) => toLine(line, call.language)),
    total: lines.length,
    summary: { units, goodsAmount: sum('price'), goodsPv: sum('pv') },
  };
}

function toLine(line: CartLine, language: string): Model<'CartLine'> {
  const { id, variantId, quantity, isSelected, offer } = line;
  const { productId, picture, stock, minimumQuantity } = offer;
  const fault = faultOf(line);
  return {
    ...{ id, productId, variantId, picture, quantity, stock, minimumQuantity, isSelected, fault },
    name: inLanguage(offer.names, language),
    variantName: inLanguage(offer.variantNames, language),
    price: fromHundredths(offer.price),
    pv: fromHundredths(offer.pv),
    amount: fromHundredths(offer.price * BigInt(quantity)),
    isAvailable: fault !== 'withdrawn' && fault !== 'soldOut',
  };
}

function faultOf({ offer, quantity }: CartLine): Model<'CartLine'>['fault'] {
  if (!offer.isOnSale || offer.package) return 'withdrawn';
  if (offer.stock === 0) return 'soldOut';
  if (quantity > offer.stock) return 'tooFew';
  return quantity < offer.minimumQuantity ? 'belowMinimum' : undefined;
}
