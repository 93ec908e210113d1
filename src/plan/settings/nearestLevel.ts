import type { PlanSettings } from '../PlanSettings.ts';

/** What stands in for a level that a plan lacks: its dearest that costs no more, or its cheapest. */
export function nearestLevel({ levels }: PlanSettings, price: number): string {
  const byPrice = levels.toSorted((a, b) => a.price - b.price);
  const nearest = byPrice.findLast((level) => level.price <= price) ?? byPrice[0];
  if (!nearest) throw new Error('a plan has at least one level');
  return nearest.id;
}
