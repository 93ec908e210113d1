import { fromHundredths, type Hundredths } from '../../contract/amount.ts';

/** Puts several amounts on the wire, under the same names. */
export function amountsOf<Name extends string>(
  amounts: Record<Name, Hundredths>,
): Record<Name, number> {
  const entries = Object.entries<Hundredths>(amounts);
  return Object.fromEntries(
    entries.map(([name, amount]) => [name, fromHundredths(amount)]),
  ) as Record<Name, number>;
}
