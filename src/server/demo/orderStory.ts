import { buyGoods } from '../orders/buyGoods.ts';
import type { Method } from '../orders/payments/splitPayment.ts';
import { applyForRefund } from '../orders/refunds/applyForRefund.ts';
import { type Goods, linesOf } from './acts/linesOf.ts';
import { TOUR_ACCOUNTS } from './cast/founders.ts';
import type { Demo, Story } from './Demo.ts';

interface DemoOrder {
  daysAgo: number;
  hour: number;
  goods: Goods;
  /** Without it, the order is not paid. */
  payKind?: Method['payKind'];
  isCancelled?: boolean;
  /** How many days ago she asks for a refund, and staff approve it. */
  refund?: { asked: number; approved?: number };
}

/** With the warehouse's help, each of the first two members has an order in every status. */
const USUAL: DemoOrder[] = [
  { daysAgo: 79, hour: 20.8, goods: { 'DR-104': 4, 'WE-404': 1 }, payKind: 'bonus' },
  { daysAgo: 48, hour: 12.6, goods: { 'DR-101': 4, 'SN-302': 6 }, payKind: 'repeat' },
  {
    daysAgo: 31,
    hour: 19.1,
    goods: { 'HO-602': 2 },
    payKind: 'repeat',
    refund: { asked: 30, approved: 29 },
  },
  { daysAgo: 17, hour: 21.4, goods: { 'HO-601': 1 }, isCancelled: true },
  { daysAgo: 7, hour: 10.2, goods: { 'WE-402': 1, 'CA-501': 2 }, payKind: 'order' },
  { daysAgo: 2, hour: 9.7, goods: { 'PA-201': 2, 'WE-401': 1 }, payKind: 'bonus' },
  { daysAgo: 1, hour: 20.3, goods: { 'DR-104': 2 }, payKind: 'order' },
  { daysAgo: 0, hour: 24, goods: { 'SN-303': 3 } },
];

/** The founders' orders from the shop. */
export const orderStory: Story = (demo) => {
  for (const [index, account] of TOUR_ACCOUNTS.entries()) {
    for (const order of USUAL) {
      planOrder(demo, account, { ...order, hour: Math.min(24, order.hour + 0.7 * index) });
    }
  }
  // This buy-back reverses an award of each of the first two members.
  planOrder(demo, 'M100004', {
    ...{ daysAgo: 66, hour: 15.2, goods: { 'HO-604': 2 }, payKind: 'bonus' },
    refund: { asked: 38, approved: 37 },
  });
  for (const [account, daysAgo] of [
    ['M100003', 6],
    ['M100005', 9],
  ] as const) {
    const refund = { asked: 1 };
    planOrder(demo, account, {
      daysAgo,
      hour: 11.5,
      goods: { 'CA-503': 2 },
      payKind: 'bonus',
      refund,
    });
  }
};

function planOrder(demo: Demo, account: string, order: DemoOrder): void {
  const { daysAgo, hour, goods, payKind, isCancelled, refund } = order;
  let [orderId, refundId] = [0, 0];
  demo.at(daysAgo, hour, async ({ as }) => {
    const call = await as(account);
    const [memberId, lines] = [call.caller.id, await linesOf(call.db, goods)];
    ({ id: orderId } = await buyGoods(call, { memberId, lines, method: payKind && { payKind } }));
  });
  if (isCancelled) {
    demo.at(daysAgo, hour + 0.2, ({ invoke }) => invoke(account, 'cancelOrder', { id: orderId }));
  }
  if (!refund) return;
  demo.at(refund.asked, 8 + hour / 10, async ({ as }) => {
    const call = await as(account);
    const reason = 'I ordered the wrong kind.';
    refundId = await applyForRefund(call, { memberId: call.caller.id, orderId, reason });
  });
  if (refund.approved === undefined) return;
  demo.at(refund.approved, 10.9, ({ invoke }) =>
    invoke('admin', 'approveApplication', { id: refundId }),
  );
}
