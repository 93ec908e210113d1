import type { PointKind } from '../../../src/server/ledger/accounts.ts';
import { share, sum, type Bill, type Books, type Line, type Member } from './Books.ts';
import type { Product } from './Books.ts';
import type { Obstacles } from './Step.ts';

const STANDARD_FREIGHT = {
  west: { rate: 8_00, freeFrom: 150_00 },
  east: { rate: 15_00, freeFrom: 300_00 },
};

export interface Method {
  payKind: PointKind;
  voucher: number;
  advertising: number;
}

const productsOf = (books: Books, lines: Line[]) =>
  lines.map(({ variantId, quantity }) => ({ ...books.products.get(variantId)!, quantity }));

export function billFor(books: Books, payer: Member, lines: Line[]): Bill {
  const wanted = productsOf(books, lines).sort((a, b) => a.variantId - b.variantId);
  const each = (amountOf: (product: Product) => number | undefined) =>
    sum(wanted.map((line) => (amountOf(line) ?? 0) * line.quantity));
  const shares = (rateOf: (product: Product) => number | undefined) =>
    sum(wanted.map((line) => share(line.price * line.quantity, rateOf(line))));

  const side = payer.isEast ? 'east' : 'west';
  const { rate, freeFrom } = STANDARD_FREIGHT[side];
  const standard = each(({ freight, price }) => (freight ? 0 : price));
  const goods = each(({ price }) => price);
  return {
    lines: wanted.map(({ variantId, quantity, price, pv }) => ({ variantId, quantity, price, pv })),
    goods,
    total:
      goods + each(({ freight }) => freight?.[side]) + (standard && standard < freeFrom ? rate : 0),
    pv: each(({ pv }) => pv),
    requiresVoucher: wanted.some(({ requiresVoucher }) => requiresVoucher),
    voucherLeast: shares(({ requiresVoucher, voucherRate }) => (requiresVoucher ? voucherRate : 0)),
    voucherMost: shares(({ voucherRate }) => voucherRate),
    advertisingMost: shares(({ advertisingRate }) => advertisingRate),
    bundle: {
      voucher: each(({ bundle }) => bundle?.voucher),
      advertising: each(({ bundle }) => bundle?.advertising),
    },
  };
}

/** Without a payer, nothing is known of where the goods would go. */
export function obstaclesToBuying(books: Books, lines: Line[], payer?: Member): Obstacles {
  const wanted = productsOf(books, lines);
  return {
    'errors.withdrawnFromSale': wanted.some(({ isOnSale }) => !isOnSale),
    'errors.soldOut': wanted.some(({ stock }) => stock === 0),
    'errors.tooFewInStock': wanted.some(({ stock, quantity }) => stock > 0 && stock < quantity),
    'errors.belowMinimumQuantity': wanted.some(
      (line) => line.quantity < (line.minimumQuantity ?? 1),
    ),
    'errors.stateExcluded': wanted.some(({ isWestOnly }) => isWestOnly && payer?.isEast),
  };
}

export function partsOf({ total }: Bill, { payKind, voucher, advertising }: Method) {
  return { [payKind]: total - voucher - advertising, voucher, advertising };
}
