import { expect, test } from 'vitest';
import { gapTo, withQuantity, type Offer } from './lines.ts';

const offers = [
  { id: 1, price: 0.1 },
  { id: 2, price: 0.2 },
] as Offer[];
const line = (variantId: number, quantity: number) => ({ variantId, quantity });

test('the gap to the price is exact, and negative past it', () => {
  expect(gapTo(0.3, [], offers)).toBe(0.3);
  expect(gapTo(0.3, [line(1, 1), line(2, 1)], offers)).toBe(0);
  expect(gapTo(0.3, [line(2, 2)], offers)).toBe(-0.1);
});

test('a change drops empty lines, and those that are no longer on offer', () => {
  expect(withQuantity([line(9, 1), line(2, 1)], offers, 1, 3)).toEqual([line(1, 3), line(2, 1)]);
  expect(withQuantity([line(2, 1)], offers, 2, 0)).toBeUndefined();
});
