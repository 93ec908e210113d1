import { Fraction } from './Fraction.ts';

/** An amount as it is stored and summed: a whole number of hundredths. */
export type Hundredths = bigint;

/** Up to fifteen digits, a JSON number holds every hundredth exactly. */
const LARGEST = 9_999_999_999_999.99;
const HUNDRED = new Fraction(100n);

/** Whether a JSON number is an amount: at most two decimals, and small enough to keep them. */
export function isAmount(value: number): boolean {
  return Math.abs(value) <= LARGEST && Fraction.of(value).times(HUNDRED).isWhole;
}

/** Takes an amount off the wire. It throws rather than round. */
export function toHundredths(amount: number): Hundredths {
  if (!isAmount(amount)) throw new RangeError(`${amount} is not an amount`);
  return Fraction.of(amount).times(HUNDRED).numerator;
}

/** Puts an amount on the wire. It throws rather than lose a hundredth. */
export function fromHundredths(hundredths: Hundredths): number {
  const amount = Number(`${hundredths}e-2`);
  if (Math.abs(amount) > LARGEST) throw new RangeError(`${amount} is too large for an amount`);
  return amount;
}

/** Puts several amounts on the wire, under the same names. */
export function amountsOf<Name extends string>(
  amounts: Record<Name, Hundredths>,
): Record<Name, number> {
  const entries = Object.entries<Hundredths>(amounts);
  return Object.fromEntries(
    entries.map(([name, amount]) => [name, fromHundredths(amount)]),
  ) as Record<Name, number>;
}

/** `rate` percent of an amount, cut toward zero to a hundredth, like `percent()` in expressions. */
export function percentOf(amount: Hundredths, rate: number): Hundredths {
  return new Fraction(amount).times(Fraction.of(rate)).over(HUNDRED).cut(0).numerator;
}
