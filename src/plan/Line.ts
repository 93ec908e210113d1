import type { Hundredths } from '../contract/amount.ts';
import type { Award } from './Award.ts';
import type { MemberId } from './Members.ts';
import type { Rate } from './share.ts';

export type PerArea = [left: Hundredths, right: Hundredths, third: Hundredths];

/** One award to one member, with everything that she needs to check it. */
export interface Line {
  /** Only on a line that was read back from storage. */
  id?: bigint;
  member: MemberId;
  award: Award;
  /** What is paid. A reversal's is negative. */
  amount: Hundredths;
  /**
   * What `rate` is taken of: an order's PV, the smaller PV of a layer, the matched volume, the
   * pairing award that a leader shares in, or the month's net PV for a welfare pool.
   */
  base: Hundredths;
  rate: Rate;
  planVersion: number;
  /** The order that paid it, or that completed the layer. */
  order?: number;
  /** That order's buyer, or for `leader` the member who earned the pairing award. */
  source?: MemberId;
  /** The layer for `spot` and `layer`. The generation for the awards that follow sponsors. */
  depth?: number;
  /** `layer` and `pairing`: what she claimed from the fund, which may have paid less. */
  claimed?: Hundredths;
  /** `pairing`: her cap, and her carries before they were matched. */
  cap?: Hundredths;
  carries?: PerArea;
  /** `layer`: the package that was waiting in another area. */
  firstOrder?: number;
  /** The line that a refund reverses. The reversal repeats its facts. */
  reverses?: Line;
}
