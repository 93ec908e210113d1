/** A plan as people write it: amounts in points, and rates in percent. */
export interface PlanSettings {
  levels: LevelSettings[];
  spotRate: number;
  serviceRate: number;
  repeatRates: number[];
  promotions: { from: string; to: string; rate: number }[];
  layerRate: number;
  fundRate: number;
  leaderRates: number[];
  welfareLevels: { id: string; rate: number; minDirects: number }[];
  tax: { rate: number; priorYearAbove: number | null };
  repeatShare: number;
}

export interface LevelSettings {
  id: string;
  price: number;
  directRate: number;
  spotDepth: number;
  pairingRate: number;
  pairingCap: number;
  layerDepth: number;
  leaderDepth: number;
}
