import { fromHundredths, toHundredths, type Hundredths } from '../../contract/amount.ts';

/** What is left of a cap, which may have been lowered since some of it was used. */
export function leftOf(cap: number, used: Hundredths): number {
  return Math.max(fromHundredths(toHundredths(cap) - used), 0);
}
