import { moveOrder } from '../orders/moveOrder.ts';
import { allOrders, withPendingRefund } from '../orders/queries.ts';
import { shipOrder } from '../orders/shipping/shipOrder.ts';
import { addTrackingEvents } from '../orders/shipping/tracking.ts';
import { DAY, HOUR, later } from '../time/Clock.ts';
import { FOUNDED_DAYS_AGO, type Scene, type Story } from './Demo.ts';

/** Parcels leave each afternoon, and arrive two days later. Today's have not left yet. */
export const shippingStory: Story = (demo) => {
  for (let daysAgo = FOUNDED_DAYS_AGO - 1; daysAgo > 0; daysAgo -= 1) {
    demo.at(daysAgo, 16.25, ship);
    demo.at(daysAgo, 19.6, deliver);
  }
};

async function ship({ as }: Scene): Promise<void> {
  const call = await as('admin');
  const { db, now } = call;
  const orders = await allOrders(db).where('status', '=', 'toShip').orderBy('id').execute();
  const held = await withPendingRefund(
    db,
    orders.map(({ id }) => id),
  );
  for (const order of orders.filter(({ id }) => !held.has(id))) {
    await shipOrder(call, order, {
      courier: 'Pos Laju',
      trackingNo: `EP${482_913_000 + order.id}MY`,
    });
  }
  await addTrackingEvents(
    db,
    orders.flatMap(({ id }) =>
      held.has(id) ? [] : { orderId: id, at: later(now, HOUR), text: 'Picked up in Shah Alam' },
    ),
  );
}

async function deliver({ call }: Scene): Promise<void> {
  const { db, now } = call;
  const orders = await allOrders(db)
    .where('status', '=', 'toReceive')
    .where('shippedAt', '<', later(now, -2 * DAY))
    .execute();
  const at = later(now, -9 * HOUR);
  await addTrackingEvents(
    db,
    orders.map(({ id }) => ({ orderId: id, at, text: 'Out for delivery' })),
  );
  for (const order of orders) await moveOrder(call, order, 'receive', { receivedAt: now });
}
