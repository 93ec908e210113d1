import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, writeNumber } from './readNumber.ts';

test.each([
  ['2.0', 2],
  ['1.', 1],
  ['.5', 0.5],
  ['100.00', 100],
  [' +007 ', 7],
  ['-0.0', 0],
  ['1,200.50', 1200.5],
  ['１２００', 1200],
  ['－１，２００。５', -1200.5],
  ['138448154.7', 138448154.7],
  ['0.0000001', 1e-7],
  ['9007199254740991', 9007199254740991],
  ['9,007,199,254,740,993.0', 9007199254740993n],
])('%s is a number', (text, number) => {
  expect(readNumber(text)).toBe(number);
});

test.each([
  ...['', '-', '.', '12x', '1,2', '0,500', '1,2000', '1.200,50', '1 200', '1.2.3'],
  ...['1e3', '0x10', 'Infinity', '10²', '0.12345678901234567891', '9007199254740993.5'],
])('"%s" is not', (text) => {
  expect(readNumber(text)).toBeUndefined();
});

test('an amount typed with separators is exactly the JSON number of its digits', () => {
  const property = fc.property(fc.bigInt(0n, 10n ** 13n - 1n), fc.nat(99), (whole, cents) => {
    const decimals = String(cents).padStart(2, '0');
    const typed = `${whole.toLocaleString('en')}.${decimals}`;
    expect(readNumber(typed)).toBe(JSON.parse(`${whole}.${decimals}`));
  });
  fc.assert(property, { seed: 1 });
});

test('a number reads back from how it is shown', () => {
  const property = fc.property(fc.double({ min: -1e15, max: 1e15, noNaN: true }), (number) => {
    expect(readNumber(writeNumber(number))).toBe(number + 0);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [18.9, '18.90'],
  [-5, '-5.00'],
  [0.125, '0.125'],
])('writes the amount %d as %s', (amount, text) => {
  expect(writeNumber(amount, 2)).toBe(text);
  expect(readNumber(text)).toBe(amount);
});
