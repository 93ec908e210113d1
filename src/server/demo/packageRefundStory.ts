import { found } from '../errors/Refusal.ts';
import { latestPackageOf } from '../orders/queries.ts';
import { applyForRefund } from '../orders/refunds/applyForRefund.ts';
import { inventCrowd } from './cast/inventCrowd.ts';
import { parts } from './cast/parts.ts';
import type { Story } from './Demo.ts';

/**
 * Three members return their packages. A refund window lasts 12 to 16 days, by weekday and
 * holidays, so each application is far from its end.
 */
export const packageRefundStory: Story = (demo) => {
  const joined = found(inventCrowd().find(({ account }) => account === parts.refunded.account));
  const refunds = [
    // Within the window, so it never earns anybody anything.
    [parts.refunded, joined.daysAgo - 4, 'I have thought it over, and it is not for me.'],
    // Long enough ago for the first two members to have earned their part back.
    [parts.boughtBack, 24, 'I am moving abroad, and the goods are unopened.'],
    [parts.askingBuyBack, 1, 'I have no time to sell the goods.'],
  ] as const;

  for (const [{ account }, daysAgo, reason] of refunds) {
    let id = 0;
    demo.at(daysAgo, 18.7, async ({ as }) => {
      const call = await as(account);
      const memberId = call.caller.id;
      const order = found(await latestPackageOf(call.db, memberId));
      id = await applyForRefund(call, { memberId, orderId: order.id, reason });
    });
    if (daysAgo === 1) continue;
    demo.at(daysAgo - 1, 11.3, ({ invoke }) => invoke('admin', 'approveApplication', { id }));
  }
};
