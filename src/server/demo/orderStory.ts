import { toHundredths } from '../../contract/amount.ts';
import type { Line } from '../catalogue/stock.ts';
import type { Call } from '../operations/Call.ts';
import { buyGoods } from '../orders/buyGoods.ts';
import type { Method } from '../orders/payments/splitPayment.ts';
import { applyForUpgrade } from '../packages/applyForUpgrade.ts';
import { grantPoints } from '../wallet/grantPoints.ts';
import type { Demo, Scene, Story } from './Demo.ts';

/** Quantities by series number. */
type Goods = Record<string, number>;

interface DemoOrder {
  daysAgo: number;
  account: string;
  goods: Goods;
  payKind?: Method['payKind'];
  /** What happened after it was placed, one step a day. */
  steps: ('cancel' | 'ship' | 'track' | 'receive' | 'askRefund' | 'refund')[];
}

const DELIVERED: DemoOrder['steps'] = ['ship', 'track', 'receive'];

/** Each of the first two members gets an order in every status. */
const USUAL: Omit<DemoOrder, 'account'>[] = [
  { daysAgo: 48, goods: { 'DR-101': 4, 'SN-302': 6 }, payKind: 'repeat', steps: DELIVERED },
  { daysAgo: 31, goods: { 'HO-602': 2 }, payKind: 'repeat', steps: ['askRefund', 'refund'] },
  { daysAgo: 17, goods: { 'HO-601': 1 }, steps: ['cancel'] },
  { daysAgo: 7, goods: { 'WE-402': 1, 'CA-501': 2 }, payKind: 'order', steps: DELIVERED },
  { daysAgo: 3, goods: { 'PA-201': 2, 'WE-401': 1 }, payKind: 'bonus', steps: ['ship', 'track'] },
  { daysAgo: 0.6, goods: { 'DR-104': 2 }, payKind: 'order', steps: [] },
  { daysAgo: 0, goods: { 'SN-303': 3 }, steps: [] },
];

const demoOrders: DemoOrder[] = [
  ...USUAL.map((order) => ({ ...order, account: 'M100001' })),
  ...USUAL.map((order) => ({ ...order, account: 'M100002', daysAgo: order.daysAgo * 1.1 })),
  {
    daysAgo: 5,
    account: 'M100003',
    goods: { 'CA-503': 2 },
    payKind: 'bonus',
    steps: [...DELIVERED, 'askRefund'],
  },
];

export const orderStory: Story = (demo) => {
  for (const order of demoOrders) planOrder(demo, order);

  demo.at(1.2, async ({ call, idOf }) => {
    const [memberId, byId] = [await idOf('M100004'), await idOf('admin')];
    const points = { memberId, kind: 'shopping', amount: toHundredths(1000) } as const;
    await grantPoints({ ...call, caller: { id: byId } }, points, 'Paid at the counter');
    const goods = await linesOf(call, { 'PK-002': 1 });
    await applyForUpgrade(call, memberId, { level: 'gold', goods });
  });
};

function planOrder(demo: Demo, { daysAgo, account, goods, payKind, steps }: DemoOrder): void {
  let [id, refundId] = [0, 0];
  demo.at(daysAgo, async ({ call, idOf }) => {
    const [memberId, lines] = [await idOf(account), await linesOf(call, goods)];
    ({ id } = await buyGoods(call, { memberId, lines, method: payKind && { payKind } }));
  });

  const acts: Record<DemoOrder['steps'][number], (scene: Scene) => Promise<unknown>> = {
    cancel: ({ invoke }) => invoke(account, 'cancelOrder', { id }),
    ship: ({ invoke }) =>
      invoke('admin', 'shipOrder', {
        id,
        courier: 'Pos Laju',
        trackingNo: `EP${482_913_000 + id}MY`,
      }),
    track: ({ invoke }) => invoke('admin', 'addTrackingEvent', { id, text: 'Out for delivery' }),
    receive: ({ invoke }) => invoke(account, 'confirmReceipt', { id }),
    async askRefund({ invoke }) {
      const form = { id, rate: 100, reason: 'I ordered the wrong kind.' };
      refundId = (await invoke(account, 'applyForRefund', form)).refund?.id ?? 0;
    },
    refund: ({ invoke }) => invoke('admin', 'approveApplication', { id: refundId }),
  };
  steps.forEach((step, index) => {
    demo.at(daysAgo - (step === 'cancel' ? 0.01 : (index + 1) * 0.9), acts[step]);
  });
}

/** Each product's first variant. */
export async function linesOf({ db }: Call, goods: Goods): Promise<Line[]> {
  const rows = await db
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'productId')
    .select(['variants.id', 'seriesNo'])
    .where('seriesNo', 'in', Object.keys(goods))
    .where('position', '=', 0)
    .execute();
  return rows.map(({ id, seriesNo }) => ({ variantId: id, quantity: goods[seriesNo] ?? 0 }));
}
