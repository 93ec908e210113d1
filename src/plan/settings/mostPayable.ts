import { highest, toPlan, type Plan } from '../Plan.ts';
import type { PlanSettings } from '../PlanSettings.ts';
import type { Rate } from '../share.ts';

/**
 * The most that a plan can pay, over all days and without refunds, in percent of PV. It has at
 * most six decimals, and is worked out in whole millionths.
 */
export function mostPayable(settings: PlanSettings): number {
  const plan = toPlan(settings);
  const directRate = highest([...plan.levels.values()].map((level) => level.directRate));
  const onPackage = directRate + plan.spotRate * plan.spotDepth + plan.serviceRate;
  const onOrders = Math.max(onPackage, sum(plan.repeatRates)) + highestPromotions(plan);
  const welfare = sum(plan.welfareLevels.map(({ rate }) => rate));
  const fundAndLeaders = plan.fundRate * (10_000 + sum(plan.leaderRates));
  return (fundAndLeaders + (onOrders + welfare) * 10_000) / 1_000_000;
}

/** The sum of promotions rises only on a day when one starts. */
function highestPromotions({ promotions }: Plan): Rate {
  const sumOn = (day: string): Rate =>
    sum(promotions.filter(({ from, to }) => from <= day && day <= to).map(({ rate }) => rate));
  return highest(promotions.map(({ from }) => sumOn(from)));
}

function sum(rates: readonly Rate[]): Rate {
  return rates.reduce((a, b) => a + b, 0);
}
