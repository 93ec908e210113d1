import type { Hundredths } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Day } from '../../time/days.ts';
import { totalOf } from '../payments/splitPayment.ts';
import { findPayment, hasPendingRefund, latestPackageOf } from '../queries.ts';
import { mallSettings } from '../settings.ts';
import { allows } from '../states.ts';
import type { Order } from '../tables.ts';
import { refundOf } from './reckonRefund.ts';

export interface RefundOffer {
  rate: number;
  isBuyBack: boolean;
  /** Before any deduction for bundled points. */
  amount: Hundredths;
  /** The last day on which she can apply at this rate. */
  until: Day;
}

/** The refund that an order's member can apply for on a day, or why there is none. */
export async function offerRefund(
  db: Db,
  order: Order,
  today: Day,
): Promise<RefundOffer | Refusal> {
  const { id, number } = order;
  const payment = allows(order, 'refund') ? await findPayment(db, id) : undefined;
  if (!payment) return Refusal.of('errors.orderMovedOn', { number });
  if (await hasPendingRefund(db, id)) return Refusal.of('errors.refundPending', { number });

  const isBuyBack = today > payment.windowEndsOn;
  const until = isBuyBack ? payment.buyBackEndsOn : payment.windowEndsOn;
  if (today > until) return Refusal.of('errors.refundTooLate');

  const latest = order.kind === 'repeat' ? order : await latestPackageOf(db, order.memberId);
  if (latest?.status === 'awaitingApproval') return Refusal.of('errors.upgradePending');
  if (latest?.id !== id) return Refusal.of('errors.notLatestPackage');

  const rate = isBuyBack ? (await mallSettings.read(db)).buyBackRate : 100;
  return { rate, isBuyBack, amount: totalOf(refundOf(payment, rate)), until };
}
