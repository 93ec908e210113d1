import type { Address } from '../addresses/queries.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';
import { nameOffer, type Offer } from './offers.ts';

export interface Purchase {
  offer: Offer;
  /** Of this variant in the whole order. */
  quantity: number;
  /** The buyer's. */
  country: string;
  address?: Pick<Address, 'country' | 'state'> | undefined;
}

/** Why these goods cannot be bought so, if there is a reason. `takeStock` has the last word on stock. */
export function obstacleToBuying(
  { language, translate }: Pick<Call, 'language' | 'translate'>,
  { offer, quantity, country, address }: Purchase,
): Refusal | undefined {
  const { stock, minimumQuantity: minimum } = offer;
  const name = nameOffer(offer, language);
  if (!offer.isOnSale) return Refusal.of('errors.withdrawnFromSale', { name });
  if (offer.country !== country || (address && address.country !== country)) {
    return Refusal.of('errors.countryDiffers', { name });
  }
  if (stock === 0) return Refusal.of('errors.soldOut', { name });
  if (quantity < minimum) return Refusal.of('errors.belowMinimumQuantity', { name, minimum });
  if (quantity > stock) return Refusal.of('errors.tooFewInStock', { name, stock });
  if (address && offer.excludedStates.includes(address.state)) {
    return Refusal.of('errors.stateExcluded', { name, state: translate(`state.${address.state}`) });
  }
  return undefined;
}
