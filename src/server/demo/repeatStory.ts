import { toHundredths } from '../../contract/amount.ts';
import { readBalances } from '../ledger/readBalances.ts';
import { createOrder } from '../orders/createOrder.ts';
import { payOrder } from '../orders/payments/payOrder.ts';
import { priceGoods } from '../orders/pricing/priceGoods.ts';
import { type Goods, linesOf } from './acts/linesOf.ts';
import { payAtCounter } from './acts/payAtCounter.ts';
import { Dice } from './cast/Dice.ts';
import { TOUR_ACCOUNTS } from './cast/founders.ts';
import { inventCrowd } from './cast/inventCrowd.ts';
import { partOf } from './cast/parts.ts';
import type { Scene, Story } from './Demo.ts';

/** Goods that anybody can buy in any number, and with any kind of points. */
const STAPLES = [
  ...['DR-101', 'DR-102', 'DR-103', 'DR-104', 'DR-104', 'DR-104', 'PA-201', 'PA-202', 'PA-203'],
  ...['PA-204', 'SN-302', 'SN-303', 'SN-304', 'WE-401', 'WE-403', 'WE-404', 'WE-404', 'CA-502'],
  ...['CA-503', 'CA-504', 'HO-604'],
];

const TOP_UP = toHundredths(500);

/**
 * Regular customers order every three or four weeks. All whom the first two members sponsor are
 * regulars, so those two earn on most days, and hold a welfare level in any month.
 */
export const repeatStory: Story = (demo) => {
  const dice = new Dice('repeat orders');
  for (const { account, sponsor, daysAgo: joined } of inventCrowd()) {
    const isRegular = dice.chance(33) || TOUR_ACCOUNTS.includes(sponsor);
    if (!isRegular || partOf(account)) continue;
    for (
      let daysAgo = joined - dice.between(3, 20);
      daysAgo >= 0;
      daysAgo -= dice.between(20, 28)
    ) {
      const goods: Goods = {};
      for (let left = dice.between(1, 3); left > 0; left -= 1) {
        goods[dice.pick(STAPLES)] = dice.between(2, 6);
      }
      demo.at(daysAgo, dice.hour(), (scene) => shop(scene, account, goods));
    }
  }
};

/** She pays with the first kind of which she has enough, or else buys shopping points. */
async function shop(scene: Scene, account: string, goods: Goods): Promise<void> {
  const call = await scene.as(account);
  const payerId = call.caller.id;
  const lines = await linesOf(call.db, goods);
  const basket = await priceGoods(call, { payerId, lines, isPackage: false });
  const order = await createOrder(call, basket, { kind: 'repeat', memberId: payerId, payerId });

  const { available } = await readBalances(call.db, payerId);
  const payKind = (['repeat', 'shopping', 'bonus'] as const).find(
    (kind) => toHundredths(available[kind]) >= order.total,
  );
  if (!payKind)
    await payAtCounter(scene, account, 'shopping', (order.total / TOP_UP + 1n) * TOP_UP);
  await payOrder(call, order, { payKind: payKind ?? 'shopping' });
}
