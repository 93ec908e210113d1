import { percentOf, type Hundredths } from '../../../contract/amount.ts';
import { totalOf, type Parts } from '../payments/splitPayment.ts';

type Bundle = Omit<Parts, 'points'>;

export interface RefundFacts {
  paid: Parts;
  /** In percent. */
  rate: number;
  bundled: Bundle;
  /** What the order's member still has of the bundled kinds. */
  owned: Bundle;
}

export interface Reckoning {
  /** What goes back to the payer. */
  repaid: Parts;
  takenBack: Bundle;
  /** What the refund is short by, for bundled points that were spent. */
  deducted: Hundredths;
}

const BUNDLED = ['voucher', 'advertising'] as const;

const least = (a: Hundredths, b: Hundredths): Hundredths => (a < b ? a : b);

/** The rate of each part that was paid, cut to 0.01. */
export function refundOf(paid: Parts, rate: number): Parts {
  return {
    points: percentOf(paid.points, rate),
    voucher: percentOf(paid.voucher, rate),
    advertising: percentOf(paid.advertising, rate),
  };
}

/**
 * Bundled points that she no longer has come off the refund one for one: off its part of the same
 * kind first, then off the other parts. A refund is never below zero.
 */
export function reckonRefund({ paid, rate, bundled, owned }: RefundFacts): Reckoning {
  const repaid = refundOf(paid, rate);
  const due = totalOf(repaid);
  const takenBack = { voucher: 0n, advertising: 0n };

  function deduct(part: keyof Parts, wanted: Hundredths): Hundredths {
    const amount = least(repaid[part], wanted);
    repaid[part] -= amount;
    return wanted - amount;
  }

  let missing = 0n;
  for (const kind of BUNDLED) {
    takenBack[kind] = least(bundled[kind], owned[kind]);
    missing += deduct(kind, bundled[kind] - takenBack[kind]);
  }
  for (const part of ['points', ...BUNDLED] as const) missing = deduct(part, missing);
  return { repaid, takenBack, deducted: due - totalOf(repaid) };
}
