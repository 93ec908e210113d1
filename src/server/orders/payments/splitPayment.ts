import type { Hundredths } from '../../../contract/amount.ts';
import type { PointKind } from '../../ledger/accounts.ts';
import type { Order } from '../tables.ts';

export type Bill = Pick<
  Order,
  'total' | 'requiresVoucher' | 'voucherLeast' | 'voucherMost' | 'advertisingMost'
>;

/** An amount in the three parts that an order is paid in. `points` are of the kind she chose. */
export type Parts = Record<'points' | 'voucher' | 'advertising', Hundredths>;

export type Split = Parts & { payKind: PointKind };

/** How she wants to pay. By default, with no more vouchers than the goods require. */
export type Method = Pick<Split, 'payKind'> & Partial<Omit<Parts, 'points'>>;

/** Splits a bill over the kinds that pay it, if its goods allow that method. */
export function splitPayment(bill: Bill, method: Method): Split | undefined {
  const { payKind, voucher = bill.voucherLeast, advertising = 0n } = method;
  const isAllowed =
    voucher >= bill.voucherLeast &&
    voucher <= bill.voucherMost &&
    advertising >= 0n &&
    advertising <= bill.advertisingMost &&
    !(payKind === 'repeat' && bill.requiresVoucher);
  if (!isAllowed) return undefined;
  return { payKind, voucher, advertising, points: bill.total - voucher - advertising };
}

export function totalOf({ points, voucher, advertising }: Parts): Hundredths {
  return points + voucher + advertising;
}

/** The same parts, under the ledger's kinds. */
export function byKind(split: Split): [PointKind, Hundredths][] {
  return [
    [split.payKind, split.points],
    ['voucher', split.voucher],
    ['advertising', split.advertising],
  ];
}
