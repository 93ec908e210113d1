import { percentOf, type Hundredths } from '../../../contract/amount.ts';
import { readAddresses, type Address } from '../../addresses/queries.ts';
import { freightFor } from '../../catalogue/freight.ts';
import { obstacleToBuying } from '../../catalogue/obstacleToBuying.ts';
import { readOffers, type Offer } from '../../catalogue/offers.ts';
import { sumLines, type Line } from '../../catalogue/stock.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { findMember } from '../../members/findMember.ts';
import type { Call } from '../../operations/Call.ts';
import type { Bill } from '../payments/splitPayment.ts';
import type { Order } from '../tables.ts';

/** The most that one order may come to, which is the limit of any single amount. */
const MOST_POINTS = 1_000_000_000;

export type Pricer = Pick<Call, 'db' | 'now' | 'language' | 'translate'>;

export interface Wish {
  /** Whose address book it is. */
  payerId: number;
  /** The country of the member whose order it will be. By default, the payer's. */
  country?: string | undefined;
  lines: readonly Line[];
  /** By default, her default address. Another member's is as good as none. */
  addressId?: number | undefined;
  /** Packages and the shop's goods are never in one order, and the other sort is left out. */
  isPackage: boolean;
}

export interface Basket {
  lines: { offer: Offer; quantity: number }[];
  addresses: Address[];
  address: Address | undefined;
  sums: Bill & Pick<Order, 'goods' | 'freight' | 'pv' | 'bundledVoucher' | 'bundledAdvertising'>;
  /** Why it cannot be ordered. */
  obstacle: Refusal | undefined;
}

/** Prices goods as they are on offer now. Every quote and every order comes from here. */
export async function priceGoods(pricer: Pricer, wish: Wish): Promise<Basket> {
  const { db } = pricer;
  const { payerId, addressId, isPackage } = wish;
  const country = wish.country ?? found(await findMember(db, { id: payerId })).country;
  const addresses = await readAddresses(db, payerId);
  const address = addresses.find(({ id }) => addressId === undefined || id === addressId);

  const wanted = sumLines(wish.lines);
  const offers = await readOffers(
    db,
    wanted.map(({ variantId }) => variantId),
  );
  const asked = wanted.flatMap(({ variantId, quantity }) => {
    const offer = offers.get(variantId);
    return offer && (offer.package !== null) === isPackage ? { offer, quantity } : [];
  });
  const freight = address ? await freightFor(db, asked, address.state) : 0n;
  const sums = sumsOf(asked, freight);

  const { total, pv, bundledVoucher, bundledAdvertising } = sums;
  if ([total, pv, bundledVoucher, bundledAdvertising].some((sum) => sum > MOST_POINTS * 100)) {
    const obstacle = Refusal.of('errors.orderTooLarge', { limit: MOST_POINTS });
    return { lines: [], addresses, address, sums: sumsOf([], 0n), obstacle };
  }
  const obstacle = asked
    .map((line) => obstacleToBuying(pricer, { ...line, country, address }))
    .find(Boolean);
  return { lines: asked, addresses, address, sums, obstacle };
}

function sumsOf(lines: Basket['lines'], freight: Hundredths): Basket['sums'] {
  const add = (amountOf: (offer: Offer, quantity: bigint) => Hundredths): Hundredths =>
    lines.reduce((sum, { offer, quantity }) => sum + amountOf(offer, BigInt(quantity)), 0n);
  // A package is paid in one kind of points, so only the shop's goods have shares.
  const shares = (rateOf: (offer: Offer) => number): Hundredths =>
    add((offer, quantity) => percentOf(offer.price * quantity, offer.package ? 0 : rateOf(offer)));

  const goods = add(({ price }, quantity) => price * quantity);
  return {
    goods,
    freight,
    total: goods + freight,
    pv: add(({ pv }, quantity) => pv * quantity),
    requiresVoucher: lines.some(({ offer }) => offer.requiresVoucher && !offer.package),
    voucherLeast: shares(({ requiresVoucher, voucherRate }) => (requiresVoucher ? voucherRate : 0)),
    voucherMost: shares(({ voucherRate }) => voucherRate),
    advertisingMost: shares(({ advertisingRate }) => advertisingRate),
    bundledVoucher: add(({ bundledVoucher }, quantity) => bundledVoucher * quantity),
    bundledAdvertising: add(({ bundledAdvertising }, quantity) => bundledAdvertising * quantity),
  };
}
