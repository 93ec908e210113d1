import { expect, it } from 'vitest';
import { pageNumbers } from './pageNumbers.ts';

it.each([
  [1, 3, '1 2 3'],
  [4, 20, '1 2 3 4 5 gap 20'],
  [5, 20, '1 gap 4 5 6 gap 20'],
  [17, 20, '1 gap 16 17 18 19 20'],
])('offers, on page %i of %i, %s', (page, count, offered) => {
  expect(pageNumbers(page, count).join(' ')).toBe(offered);
});
