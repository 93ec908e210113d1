import type { Day } from '../calendar.ts';
import type { Opening } from '../Opening.ts';
import type { PlanSettings } from '../PlanSettings.ts';
import type { Position } from '../Position.ts';

/** A company's history, as `rattan simulate` reads it and `rattan history` writes it. */
export interface Scenario {
  plan: PlanSettings;
  events: ScenarioEvent[];
  through: Day;
}

export type ScenarioEvent = { day: Day } & (
  | {
      type: 'join';
      member: string;
      sponsor: string | null;
      parent: string | null;
      position: Position | null;
      level: string;
      opening?: Opening;
    }
  | { type: 'move'; member: string; parent: string; position: Position }
  | {
      type: 'order';
      order: string;
      member: string;
      kind: 'package' | 'repeat';
      pv: number;
      center?: string;
    }
  | { type: 'refund'; order: string }
  | { type: 'set'; member: string; level?: string; active?: boolean }
  | { type: 'plan'; plan: PlanSettings }
);
