import { REVERSIBLE } from '../Award.ts';
import type { Line } from '../Line.ts';
import type { Refund } from '../Order.ts';

/** Takes back what a refunded order paid by itself, from inactive members too. */
export function reversals({ lines }: Refund): Line[] {
  return lines
    .filter(({ award }) => REVERSIBLE.includes(award))
    .map((line) => ({ ...line, id: undefined, amount: -line.amount, reverses: line }));
}
