import { expect, it } from 'vitest';
import type { Format } from '../../contract/page/display.ts';
import { writeValue } from './writeValue.ts';

const locale = { language: 'en', timeZone: 'Asia/Kuala_Lumpur' };

it.each<[Format, unknown, string]>([
  ['amount', 138448154.7, '138,448,154.70'],
  ['amount', -5, '-5.00'],
  ['amount', '12.5', '12.50'],
  ['amount', '12345678901234567.89', '12345678901234567.89'],
  ['amount', 'n/a', 'n/a'],
  ['number', 9007199254740993n, '9,007,199,254,740,993'],
  ['number', 0.000123, '0.000123'],
  ['percent', 12.5, '12.5%'],
  ['percent', true, 'true'],
  ['text', 9007199254740993n, '9007199254740993'],
  ['text', { a: [1] }, '{"a":[1]}'],
  ['date', '2026-01-31T16:00:00Z', '2026-02-01'],
  ['time', '2026-01-31T16:00:00Z', '00:00:00'],
  ['dateTime', 'soon', 'soon'],
])('writes as %s the value %o', (format, value, want) => {
  expect(writeValue(value, { format }, locale)).toBe(want);
});

it('signs all but zero', () => {
  const written = [1, 0, -1].map((value) =>
    writeValue(value, { format: 'amount', signed: true }, locale),
  );
  expect(written).toEqual(['+1.00', '0.00', '-1.00']);
});
