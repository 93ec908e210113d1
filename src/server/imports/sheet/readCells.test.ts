import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from './readAmount.ts';
import { findDateOrder, readDay } from './readDay.ts';

test.each([
  ...['2024-01-31', '2024/1/31', '2024.01.31 23:59', '20240131', '２０２４年１月３１日', '45322'],
  ...['31/01/2024', '1/31/2024 11:00 PM', '31.01.2024', '31 January 2024', 'Wed, 31 Jan 2024'],
  ...['Jan 31st, 2024', '31-Jan-24', '31 Januari 2024', '2024-01-30T16:00:00Z'],
])('%s is the last of January', (text) => expect(readDay(text)).toBe('2024-01-31'));

test.each([
  ['01/02/2024', null],
  ['24/01/05', null],
  ['02/02/2024', '2024-02-02'],
  ['2023-02-29', undefined],
  ['13/13/2024', undefined],
  ['2024', undefined],
  ['soon', undefined],
])('%s is %s', (text, day) => expect(readDay(text)).toBe(day));

test('a file’s dates settle their order only if they agree', () => {
  expect(findDateOrder(['01/02/2024', '13/02/2024', '2024-01-13'])).toBe('dayFirst');
  expect(findDateOrder(['02/13/2024', '13/02/2024'])).toBeUndefined();
});

test.each([
  ['1,200', 120_000n],
  ['(1,200.5)', -120_050n],
  ['1 200,50', 120_050n],
  ['１２．５', 1250n],
  ['12.5000', 1250n],
  ['1.200.000', 120_000_000n],
  ...['1.200', '1.005', '12,34,56', '1e3', '5%', '.', 'RM', '0x10', '1,2345'].map((text) => [
    text,
    undefined,
  ]),
])('the amount %s is %s', (text, amount) => expect(readAmount(text)).toBe(amount));

test('any amount is read back from how a locale writes it', () => {
  const locales = fc.constantFrom('en-MY', 'de-DE', 'fr-FR', 'de-CH');
  const readsBack = (hundredths: number, locale: string) => {
    const text = (hundredths / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
    expect(readAmount(text, locale !== 'en-MY')).toBe(BigInt(hundredths));
  };
  fc.assert(fc.property(fc.integer({ min: -1e11, max: 1e11 }), locales, readsBack), { seed: 5 });
});
