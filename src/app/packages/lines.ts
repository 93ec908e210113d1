import { fromHundredths, toHundredths } from '../../contract/amount.ts';
import type { components } from '../../contract/generated/api.ts';

export type PackageTerms = components['schemas']['PackageTerms'];
export type Offer = PackageTerms['offers'][number];
export type Line = components['schemas']['PackageGoods'][number];

export function quantityOf(lines: readonly Line[], id: number): number {
  return lines.find(({ variantId }) => variantId === id)?.quantity ?? 0;
}

/** The lines with one quantity changed, or undefined for none. What has left the offers is dropped. */
export function withQuantity(
  lines: readonly Line[],
  offers: readonly Offer[],
  changedId: number,
  quantity: number,
): Line[] | undefined {
  const next = offers
    .map(({ id }) => ({
      variantId: id,
      quantity: id === changedId ? quantity : quantityOf(lines, id),
    }))
    .filter((line) => line.quantity > 0);
  return next.length > 0 ? next : undefined;
}

/** What the lines lack of the price. It is negative when they come to more. */
export function gapTo(price: number, lines: readonly Line[], offers: readonly Offer[]): number {
  const chosen = offers.reduce(
    (sum, offer) => sum + toHundredths(offer.price) * BigInt(quantityOf(lines, offer.id)),
    0n,
  );
  return fromHundredths(toHundredths(price) - chosen);
}
