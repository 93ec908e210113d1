import type { Books } from '../Books.ts';
import { climbLayers } from '../climb.ts';
import type { Layer } from '../Layers.ts';
import type { Line } from '../Line.ts';
import type { Order } from '../Order.ts';
import { share, smaller } from '../share.ts';

/** Lets a package open or complete layers, notes those in `changed`, and gives the claims. */
export function fillLayers(books: Books, order: Order, changed: Set<Layer>): Line[] {
  const { plan, members, layers } = books;
  const claims: Line[] = [];

  climbLayers(members, order.buyer, plan.layerDepth, (member, depth, area) => {
    if (depth <= (members.columns.layersDone[member] ?? 0)) return;
    const first = layers.find(member, depth);
    if (!first) {
      const layer = { member, depth, area, pv: order.pv, order: order.id, isComplete: false };
      layers.add(layer);
      changed.add(layer);
      return;
    }
    if (first.isComplete || first.area === area) return;

    // It is complete for good, whether or not she may claim it today.
    first.isComplete = true;
    changed.add(first);
    const base = smaller(first.pv, order.pv);
    const claimed = share(base, plan.layerRate);
    if (claimed === 0n || depth > (books.termsOf(member)?.layerDepth ?? 0)) return;
    claims.push({
      member,
      award: 'layer',
      amount: claimed,
      base,
      rate: plan.layerRate,
      planVersion: plan.version,
      order: order.id,
      source: order.buyer,
      depth,
      claimed,
      firstOrder: first.order,
    });
  });
  return claims;
}
