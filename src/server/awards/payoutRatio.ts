import { fromHundredths, type Hundredths } from '../../contract/amount.ts';

/** Awards in percent of net PV, cut to 0.01. Without any PV there is no ratio. */
export function payoutRatio(awarded: Hundredths, netPv: Hundredths): number | null {
  return netPv > 0n ? fromHundredths((awarded * 10_000n) / netPv) : null;
}
