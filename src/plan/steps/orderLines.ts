import type { Award } from '../Award.ts';
import type { Books } from '../Books.ts';
import type { Day } from '../calendar.ts';
import { climbGenerations, climbLayers } from '../climb.ts';
import type { Line } from '../Line.ts';
import type { MemberId } from '../Members.ts';
import type { Order } from '../Order.ts';
import { share, type Rate } from '../share.ts';

/** The awards that an order pays by itself: direct, spot, service, repeat and promotion. */
export function orderLines(books: Books, day: Day, order: Order): Line[] {
  const { plan, members } = books;
  const { id, buyer, pv } = order;
  const sponsor = members.sponsorOf(buyer);
  const lines: Line[] = [];

  function pay(award: Award, member: MemberId, rate: Rate, depth?: number): void {
    const amount = share(pv, rate);
    if (amount === 0n || !members.isActive(member)) return;
    const planVersion = plan.version;
    lines.push({
      member,
      award,
      amount,
      base: pv,
      rate,
      planVersion,
      order: id,
      source: buyer,
      depth,
    });
  }

  if (order.kind === 'package') {
    pay('direct', sponsor, books.termsOf(sponsor)?.directRate ?? 0, 1);
    climbLayers(members, buyer, plan.spotRate > 0 ? plan.spotDepth : 0, (ancestor, layer) => {
      const reach = books.termsOf(ancestor)?.spotDepth ?? 0;
      if (layer <= reach) pay('spot', ancestor, plan.spotRate, layer);
    });
    if (order.center !== null) pay('service', order.center, plan.serviceRate);
  } else {
    climbGenerations(members, buyer, plan.repeatRates, (earner, generation, rate) =>
      pay('repeat', earner, rate, generation),
    );
  }
  for (const { from, to, rate } of plan.promotions) {
    if (from <= day && day <= to) pay('promotion', sponsor, rate, 1);
  }
  return lines;
}
