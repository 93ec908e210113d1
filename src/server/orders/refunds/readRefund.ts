import type { Selectable } from 'kysely';
import { toHundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { found } from '../../errors/Refusal.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import { allOrders, findOrder, findPayment } from '../queries.ts';
import type { Order, Payment } from '../tables.ts';
import { reckonRefund, type Reckoning } from './reckonRefund.ts';

export interface Refund extends Selectable<Tables['refunds']> {
  order: Order;
  payment: Payment;
  /** What it moved, or else what approving it now would move. */
  reckoning: Reckoning;
}

export async function readRefund(db: Db, id: number): Promise<Refund> {
  const refund = await db
    .selectFrom('refunds')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const order = await findOrder(allOrders(db), refund.orderId);
  const payment = found(await findPayment(db, order.id));
  const reckoning =
    (await findRepayment(db, id)) ?? (await foresee(db, order, payment, refund.rate));
  return { ...refund, order, payment, reckoning };
}

async function findRepayment(db: Db, refundId: number): Promise<Reckoning | undefined> {
  const row = await db
    .selectFrom('repayments')
    .selectAll()
    .where('refundId', '=', refundId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { points, voucher, advertising, deducted } = row;
  return {
    repaid: { points, voucher, advertising },
    takenBack: { voucher: row.takenVoucher, advertising: row.takenAdvertising },
    deducted,
  };
}

async function foresee(db: Db, order: Order, paid: Payment, rate: number): Promise<Reckoning> {
  const { voucher, advertising } = (await readBalances(db, order.memberId)).available;
  return reckonRefund({
    paid,
    rate,
    bundled: { voucher: order.bundledVoucher, advertising: order.bundledAdvertising },
    owned: { voucher: toHundredths(voucher), advertising: toHundredths(advertising) },
  });
}
