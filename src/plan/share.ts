import type { Hundredths } from '../contract/amount.ts';

/** A percentage in hundredths: 12.5% is 1250. */
export type Rate = number;

/** A rate of an amount, cut toward zero to a hundredth. */
export function share(amount: Hundredths, rate: Rate): Hundredths {
  return (amount * BigInt(rate)) / 10_000n;
}

export function smaller(a: Hundredths, b: Hundredths): Hundredths {
  return a < b ? a : b;
}

export function atLeastZero(amount: Hundredths): Hundredths {
  return amount > 0n ? amount : 0n;
}
