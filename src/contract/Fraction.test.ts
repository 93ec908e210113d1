import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Fraction } from './Fraction.ts';

const seeded = { seed: 11, numRuns: 300 };
const whole = fc.bigInt({ min: -(10n ** 20n), max: 10n ** 20n });
const fractions = fc
  .tuple(
    whole,
    whole.filter((value) => value !== 0n),
  )
  .map(([numerator, denominator]) => new Fraction(numerator, denominator));
const nonZero = fractions.filter(({ numerator }) => numerator !== 0n);

describe('Fraction', () => {
  it.each([
    [0.1, 1n, 10n],
    [-2.5, -5n, 2n],
    [-0, 0n, 1n],
    [1e21, 10n ** 21n, 1n],
    [1.5e-7, 3n, 20_000_000n],
    [138448154.7, 1384481547n, 10n],
  ])('reads %s as the decimal that it prints as', (value, numerator, denominator) => {
    expect(Fraction.of(value)).toMatchObject({ numerator, denominator });
  });

  it.each([
    [1.005, 2, 1.01, 1],
    [-1.005, 2, -1.01, -1],
    [2.5, 0, 3, 2],
    [-2.5, 0, -3, -2],
    [0.994, 2, 0.99, 0.99],
    [-0.004, 2, 0, 0],
  ])('takes %s to %s places: rounded %s, cut %s', (value, places, rounded, cut) => {
    expect(Fraction.of(value).round(places).toNumber()).toBe(rounded);
    expect(Fraction.of(value).cut(places).toNumber()).toBe(cut);
  });

  it('refuses what has no exact value', () => {
    expect(() => Fraction.of(NaN)).toThrow('not a finite number');
    expect(() => Fraction.of(Infinity)).toThrow('not a finite number');
    expect(() => Fraction.of(1).over(Fraction.of(0))).toThrow('division by zero');
    expect(() => Fraction.of(1e300).times(Fraction.of(1e300))).toThrow('too large');
    expect(() => Fraction.of(1e300).times(Fraction.of(1e10)).toNumber()).toThrow('too large');
  });

  it('gives every finite number back unchanged', () => {
    const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(finite, (value) => Fraction.of(value).toNumber() === value),
      seeded,
    );
  });

  it('undoes addition and multiplication exactly, and stays in lowest terms', () => {
    fc.assert(
      fc.property(fractions, nonZero, (a, b) => {
        expect(a.plus(b).minus(b)).toEqual(a);
        expect(a.times(b).over(b)).toEqual(a);
        expect(a.over(b).denominator).toBeGreaterThan(0n);
      }),
      seeded,
    );
  });

  it('takes remainders and compares as whole numbers do, at any scale', () => {
    fc.assert(
      fc.property(
        whole,
        whole.filter((value) => value !== 0n),
        (a, b) => {
          const [left, right] = [new Fraction(a, 1000n), new Fraction(b, 1000n)];
          expect(left.remainder(right)).toEqual(new Fraction(a % b, 1000n));
          expect(left.compare(right)).toBe(Math.sign(Number(a - b)));
        },
      ),
      seeded,
    );
  });
});
