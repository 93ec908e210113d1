import { toHundredths, type Hundredths } from '../contract/amount.ts';
import type { Day } from './calendar.ts';
import type { LevelSettings, PlanSettings } from './PlanSettings.ts';
import type { Rate } from './share.ts';

/** A plan as it is computed with: whole hundredths throughout. */
export interface Plan {
  version: number;
  levels: Map<string, Level>;
  spotRate: Rate;
  serviceRate: Rate;
  repeatRates: Rate[];
  promotions: { from: Day; to: Day; rate: Rate }[];
  layerRate: Rate;
  fundRate: Rate;
  leaderRates: Rate[];
  /** The hardest to reach comes first. */
  welfareLevels: { id: string; rate: Rate; minDirects: number }[];
  tax: { rate: Rate; priorYearAbove: Hundredths | null };
  repeatShare: Rate;
  /** The greatest depths of any level. */
  spotDepth: number;
  layerDepth: number;
}

export interface Level {
  directRate: Rate;
  spotDepth: number;
  pairingRate: Rate;
  pairingCap: Hundredths;
  layerDepth: number;
  leaderDepth: number;
}

/** Takes settings in which `findFaults` finds nothing. */
export function toPlan(settings: PlanSettings, version = 0): Plan {
  const { levels, promotions, welfareLevels, tax } = settings;
  return {
    version,
    levels: new Map(levels.map((level) => [level.id, toLevel(level)])),
    spotRate: toRate(settings.spotRate),
    serviceRate: toRate(settings.serviceRate),
    repeatRates: settings.repeatRates.map(toRate),
    promotions: promotions.map(({ from, to, rate }) => ({ from, to, rate: toRate(rate) })),
    layerRate: toRate(settings.layerRate),
    fundRate: toRate(settings.fundRate),
    leaderRates: settings.leaderRates.map(toRate),
    welfareLevels: welfareLevels
      .map(({ id, rate, minDirects }) => ({ id, rate: toRate(rate), minDirects }))
      .sort((a, b) => b.minDirects - a.minDirects),
    tax: {
      rate: toRate(tax.rate),
      priorYearAbove: tax.priorYearAbove === null ? null : toHundredths(tax.priorYearAbove),
    },
    repeatShare: toRate(settings.repeatShare),
    spotDepth: highest(levels.map(({ spotDepth }) => spotDepth)),
    layerDepth: highest(levels.map(({ layerDepth }) => layerDepth)),
  };
}

export function highest(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), 0);
}

function toLevel(level: LevelSettings): Level {
  const { spotDepth, layerDepth, leaderDepth } = level;
  return {
    directRate: toRate(level.directRate),
    spotDepth,
    pairingRate: toRate(level.pairingRate),
    pairingCap: toHundredths(level.pairingCap),
    layerDepth,
    leaderDepth,
  };
}

function toRate(percent: number): Rate {
  return Number(toHundredths(percent));
}
