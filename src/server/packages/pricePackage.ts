import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import { readPackageOffers } from '../catalogue/offers.ts';
import { Refusal } from '../errors/Refusal.ts';
import { readBalances } from '../ledger/readBalances.ts';
import type { Model } from '../operations/Handler.ts';
import { priceGoods, type Basket, type Pricer } from '../orders/pricing/priceGoods.ts';
import { requireSeen } from '../orders/pricing/requireSeen.ts';
import { toQuote } from '../orders/pricing/toQuote.ts';
import { inLanguage } from '../text/Names.ts';

const MOST_OF_ONE = 100_000;

/** The goods of a package, as far as they have been chosen. */
export interface PackageChoice {
  payerId: number;
  /** The country of the member whom it is for. By default, the payer's. */
  country?: string | undefined;
  goods?: Model<'DraftGoods'> | undefined;
  addressId?: number | undefined;
}

/** What a form that picks a package's goods reads from its terms. */
export async function packageTerms(
  pricer: Pricer,
  choice: PackageChoice,
  price: Hundredths | undefined,
): Promise<Pick<Model<'UpgradeTerms'>, 'package' | 'quote' | 'balances'>> {
  const { db, language } = pricer;
  const offers = (await readPackageOffers(db)).map((offer) => ({
    id: offer.variantId,
    name: inLanguage(offer.names, language),
    variantName: inLanguage(offer.variantNames, language),
    picture: offer.picture,
    price: fromHundredths(offer.price),
    pv: fromHundredths(offer.pv),
    stock: offer.stock,
  }));
  return {
    package: { price: price === undefined ? null : fromHundredths(price), offers },
    quote: await toQuote(pricer, await priceChoice(pricer, choice)),
    balances: (await readBalances(db, choice.payerId)).available,
  };
}

/** The basket to order, if its goods come to the package's price and it is what she was shown. */
export async function acceptPackage(
  pricer: Pricer,
  choice: PackageChoice & { total?: number | undefined },
  price: Hundredths | undefined,
): Promise<Basket> {
  const basket = await priceChoice(pricer, choice);
  requireSeen(basket, { total: choice.total ?? fromHundredths(basket.sums.total) });
  // The contract's rule has passed this sum, so a price has changed since.
  if (basket.sums.goods !== price) throw Refusal.of('errors.priceChanged');
  return basket;
}

function priceChoice(pricer: Pricer, choice: PackageChoice): Promise<Basket> {
  const { payerId, country, goods = [], addressId } = choice;
  const lines = goods.flatMap(({ variantId, quantity = 0 }) => {
    const isCount = Number.isInteger(quantity) && quantity > 0 && quantity <= MOST_OF_ONE;
    return variantId !== undefined && isCount ? { variantId, quantity } : [];
  });
  return priceGoods(pricer, { payerId, country, lines, addressId, isPackage: true });
}
