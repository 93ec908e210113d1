import type { Position } from './Position.ts';

/** What an imported member brings from her company's earlier system. Amounts are in points. */
export interface Opening {
  carry?: Partial<Record<Position, number>>;
  /** Her layers up to this one are complete. */
  layersDone?: number;
  priorYearGross?: number;
  yearGross?: number;
}
