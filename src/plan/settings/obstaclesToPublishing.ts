import { toPlan } from '../Plan.ts';
import type { PlanSettings } from '../PlanSettings.ts';
import { findFaults, type Fault } from './findFaults.ts';
import { mostPayable } from './mostPayable.ts';

/** A close takes this many steps for an order, at most, in each of its climbs. */
const DEEPEST = 100;

/** `path` names the setting at fault, and the rest is for the message. */
export type Obstacle =
  | Fault
  | { path: ''; cause: 'paysTooMuch'; mostPayable: number }
  | { path: 'repeatShare'; cause: 'deductsTooMuch' }
  | { path: 'levels'; cause: 'levelInUse'; level: string }
  | { path: 'levels'; cause: 'noFreeLevel' }
  | { path: string; cause: 'tooDeep'; limit: number }
  | { path: string; cause: 'endsBeforeStart' };

/** Every reason why a plan may not be published. */
export function obstaclesToPublishing(
  settings: PlanSettings,
  levelsInUse: readonly string[],
): Obstacle[] {
  const obstacles: Obstacle[] = findFaults(settings);
  if (obstacles.length > 0) return obstacles;
  const plan = toPlan(settings);

  const most = mostPayable(settings);
  if (most > 100) obstacles.push({ path: '', cause: 'paysTooMuch', mostPayable: most });
  if (plan.tax.rate + plan.repeatShare > 10_000) {
    obstacles.push({ path: 'repeatShare', cause: 'deductsTooMuch' });
  }
  for (const level of levelsInUse) {
    if (!plan.levels.has(level)) obstacles.push({ path: 'levels', cause: 'levelInUse', level });
  }
  if (!settings.levels.some(({ price }) => price === 0)) {
    obstacles.push({ path: 'levels', cause: 'noFreeLevel' });
  }
  for (const [path, depth] of depthsOf(settings)) {
    if (depth > DEEPEST) obstacles.push({ path, cause: 'tooDeep', limit: DEEPEST });
  }
  for (const [index, { from, to }] of plan.promotions.entries()) {
    if (to < from) obstacles.push({ path: `promotions.${index}.to`, cause: 'endsBeforeStart' });
  }
  return obstacles;
}

function depthsOf({ levels, repeatRates, leaderRates }: PlanSettings): [string, number][] {
  const depths = ['spotDepth', 'layerDepth', 'leaderDepth'] as const;
  return [
    ...levels.flatMap((level, index) =>
      depths.map((name): [string, number] => [`levels.${index}.${name}`, level[name]]),
    ),
    ['repeatRates', repeatRates.length],
    ['leaderRates', leaderRates.length],
  ];
}
