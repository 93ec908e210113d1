import type { Context } from '../../Context.ts';
import { openDay } from '../../history/openDay.ts';
import { packageDaysOf, recordVolume } from '../../history/volumes.ts';
import { company } from '../../settings/company.ts';
import { addMonths, addWorkingDays } from '../refunds/deadlines.ts';
import { mallSettings } from '../settings.ts';
import type { Order } from '../tables.ts';
import { postForOrder } from './postForOrder.ts';
import type { Split } from './splitPayment.ts';

/** What follows once an order's points are the company's: its window, its PV and its bundled points. */
export async function recordPayment(context: Context, order: Order, split: Split): Promise<void> {
  const { db, now } = context;
  const { id: orderId, number: orderNo, memberId, pv, centerId, level } = order;
  const today = await openDay(context);
  const { refundWindow, buyBackMonths } = await mallSettings.read(db);
  const { holidays } = await company.read(db);

  const usualEnd = addWorkingDays(today, refundWindow, holidays);
  // Were a package to count before her earlier one, that one would then take her level back down.
  const earlier = level === null ? null : (await packageDaysOf(db, memberId, today)).earnsFrom;
  const windowEndsOn = earlier !== null && earlier > usualEnd ? earlier : usualEnd;
  const buyBackEndsOn = addMonths(today, buyBackMonths);

  await db
    .insertInto('payments')
    .values({ orderId, ...split, paidAt: now, windowEndsOn, buyBackEndsOn })
    .execute();
  const kind = level === null ? 'repeat' : 'package';
  await recordVolume(context, { orderNo, memberId, kind, pv, centerId, level, windowEndsOn });
  await postForOrder(context, order, 'bundle', [
    ['voucher', order.bundledVoucher],
    ['advertising', order.bundledAdvertising],
  ]);
}
