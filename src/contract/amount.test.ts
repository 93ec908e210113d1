import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromHundredths, isAmount, percentOf, toHundredths } from './amount.ts';
import { evaluate } from './expression/evaluate.ts';

const seeded = { seed: 12, numRuns: 500 };
const LARGEST = 999_999_999_999_999n;
const hundredths = fc.bigInt({ min: -LARGEST, max: LARGEST });

describe('amounts', () => {
  it.each([
    [0, 0n],
    [0.07, 7n],
    [1.1, 110n],
    [-19.99, -1999n],
    [138448154.7, 13844815470n],
    [9_999_999_999_999.99, LARGEST],
  ])('takes %s off the wire', (amount, want) => {
    expect(toHundredths(amount)).toBe(want);
  });

  it.each([0.001, 1.005, 0.1 + 0.2, 1e-7, 1e13, NaN, Infinity])('refuses %s', (value) => {
    expect(isAmount(value)).toBe(false);
    expect(() => toHundredths(value)).toThrow(RangeError);
  });

  it('refuses to send what a JSON number could not hold', () => {
    expect(() => fromHundredths(LARGEST + 1n)).toThrow('too large');
    expect(() => fromHundredths(-LARGEST - 1n)).toThrow('too large');
  });

  it('brings every amount through JSON to the hundredth', () => {
    fc.assert(
      fc.property(
        hundredths,
        (sent) => toHundredths(JSON.parse(JSON.stringify(fromHundredths(sent)))) === sent,
      ),
      seeded,
    );
  });

  it.each([
    [10000n, 2, 200n],
    [99n, 1, 0n],
    [-199n, 1, -1n],
    [10000n, 0.07, 7n],
    [13844815470n, 2.5, 346120386n],
  ])('cuts a share of %s at %s%% toward zero', (amount, rate, want) => {
    expect(percentOf(amount, rate)).toBe(want);
  });

  it('charges the fee that an expression shows', () => {
    fc.assert(
      fc.property(hundredths, fc.integer({ min: 0, max: 10_000 }), (amount, basisPoints) => {
        const rate = basisPoints / 100;
        const fee = percentOf(amount, rate);
        expect(fee).toBe((amount * BigInt(basisPoints)) / 10_000n);
        expect(evaluate('percent(amount, rate)', { amount: fromHundredths(amount), rate })).toBe(
          fromHundredths(fee),
        );
      }),
      seeded,
    );
  });
});
