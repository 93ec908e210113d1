import type { Context } from '../../Context.ts';
import { writeLog } from '../../log/writeLog.ts';
import { notify } from '../../notices/notices.ts';
import { moveOrder } from '../moveOrder.ts';
import type { Order } from '../tables.ts';

export interface Shipment {
  courier: string;
  trackingNo: string;
}

export function tidy({ courier, trackingNo }: Shipment): Shipment {
  return { courier: courier.trim(), trackingNo: trackingNo.trim() };
}

/** Ships a locked order that has no pending refund, and tells those who wait for it. */
export async function shipOrder(context: Context, order: Order, typed: Shipment): Promise<void> {
  const shipment = { ...tidy(typed) };
  await moveOrder(context, order, 'ship', { ...shipment, shippedAt: context.now });
  await writeLog(context, 'orderShipped', order.number, shipment);
  const placeholders = { order: order.number, ...shipment };
  for (const userId of new Set([order.memberId, order.payerId])) {
    await notify(
      context,
      userId,
      'notices.order.shipped',
      placeholders,
      `/orderDetail/${order.id}`,
    );
  }
}
