import { fromHundredths } from '../../../contract/amount.ts';
import { accountOf } from '../../auth/users.ts';
import { levelNames } from '../../awards/planVersions.ts';
import { describeRefusal } from '../../errors/describeRefusal.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { findVolume, type Volume } from '../../history/volumes.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { company } from '../../settings/company.ts';
import { dayOf, type Day } from '../../time/days.ts';
import { totalOf } from '../payments/splitPayment.ts';
import { allOrders, findOrder, findPayment, type Orders } from '../queries.ts';
import { offerRefund } from '../refunds/offerRefund.ts';
import { readRefund } from '../refunds/readRefund.ts';
import { allows } from '../states.ts';
import type { Order, Payment } from '../tables.ts';
import { readLines } from './orderLines.ts';
import { toRows } from './readOrders.ts';

type Detail = Model<'OrderDetail'>;

/** An order in full. Unless `among` says whose it must be, that has been checked already. */
export async function readOrder(
  call: Call,
  id: number,
  among: Orders = allOrders(call.db),
): Promise<Detail> {
  const { db, now, translate } = call;
  const order = await findOrder(among, id);
  const { storeNo, storeName, remarks, cancelCause, level, payFailure, upgradeId } = order;
  const payment = await findPayment(db, id);
  const volume = await findVolume(db, order.number);
  return {
    ...found((await toRows(call, [order]))[0]),
    ...{ storeNo, storeName, remarks, cancelCause },
    lines: (await readLines(call, [id])).get(id) ?? [],
    goods: fromHundredths(order.goods),
    freight: fromHundredths(order.freight),
    bundledVoucher: fromHundredths(order.bundledVoucher),
    bundledAdvertising: fromHundredths(order.bundledAdvertising),
    sellerName: (await company.read(db)).name,
    payerNo: await accountOf(db, order.payerId),
    levelName: level && (await levelNames(call))(level),
    payment: payment ? toPayment(payment) : null,
    payFailure: payFailure && translate(payFailure.message, payFailure.values),
    expiresAt: order.status === 'unpaid' ? (order.expiresAt?.toISOString() ?? null) : null,
    shippedAt: order.shippedAt?.toISOString() ?? null,
    receivedAt: order.receivedAt?.toISOString() ?? null,
    volume: volume ? { state: stateOf(volume, dayOf(now)), countsOn: volume.countsOn } : null,
    upgrade: upgradeId === null ? null : await readApplication(call, upgradeId),
    refund: await readLatestRefund(call, id),
    ...(await readRefundOffer(call, order)),
  };
}

function toPayment(payment: Payment): Detail['payment'] {
  return {
    kind: payment.payKind,
    points: fromHundredths(payment.points),
    voucher: fromHundredths(payment.voucher),
    advertising: fromHundredths(payment.advertising),
    transactionNo: `T${String(payment.id).padStart(10, '0')}`,
    paidAt: payment.paidAt.toISOString(),
  };
}

/** An order counts when its day closes, which is after that day has ended. */
function stateOf(
  { countsOn, refundedOn }: Volume,
  today: Day,
): NonNullable<Detail['volume']>['state'] {
  if (refundedOn !== null) return countsOn === null ? 'void' : 'reversed';
  if (countsOn === null) return 'suspended';
  return countsOn < today ? 'counted' : 'waiting';
}

async function readApplication(call: Call, id: number): Promise<Model<'OrderApplication'>> {
  const { memberId, number, status, reason, appliedAt, decidedAt } = await call.db
    .selectFrom('applications')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return {
    ...{ id, number, status, reason },
    appliedAt: appliedAt.toISOString(),
    decidedAt: decidedAt?.toISOString() ?? null,
    canCancel: status === 'pending' && memberId === callerOf(call).id,
  };
}

async function readLatestRefund(call: Call, orderId: number): Promise<Detail['refund']> {
  const latest = await call.db
    .selectFrom('refunds')
    .select('id')
    .where('orderId', '=', orderId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return null;
  const { rate, remarks, reckoning } = await readRefund(call.db, latest.id);
  return {
    ...(await readApplication(call, latest.id)),
    rate,
    remarks,
    amount: fromHundredths(totalOf(reckoning.repaid)),
    deducted: fromHundredths(reckoning.deducted),
  };
}

async function readRefundOffer(
  call: Call,
  order: Order,
): Promise<Pick<Detail, 'refundOffer' | 'refundObstacle'>> {
  const none = { refundOffer: null, refundObstacle: null };
  if (order.memberId !== callerOf(call).id || !allows(order, 'refund')) return none;
  const offer = await offerRefund(call.db, order, dayOf(call.now));
  if (offer instanceof Refusal) {
    return { ...none, refundObstacle: describeRefusal(offer, call.translate).message };
  }
  const { rate, amount, until } = offer;
  return { ...none, refundOffer: { rate, amount: fromHundredths(amount), until } };
}
