import { expect, test } from 'vitest';
import { readDateTime } from './readDateTime.ts';
import { readDay } from './readDay.ts';
import { readTime } from './readTime.ts';

test.each(['2026-01-05', '2026/1/5', '20260105', '２０２６．１．５', '2026年1月5日'])(
  '%s is a day',
  (text) => expect(readDay(text)).toBe('2026-01-05'),
);

test.each(['', '2026-02-29', '2026-13-01', '3/4/2026', '2026115', '26-01-05'])(
  '"%s" is no day',
  (text) => expect(readDay(text)).toBeUndefined(),
);

test.each([
  ['9:30', '09:30:00'],
  ['0930', '09:30:00'],
  ['２３：５９：５９', '23:59:59'],
  ['24:00', undefined],
  ['9:3', undefined],
  ['', undefined],
])('the time "%s" is %s', (text, time) => expect(readTime(text)).toBe(time));

test.each([
  ['2026-01-05 07:30', 'Asia/Kuala_Lumpur', '2026-01-04T23:30:00.000Z'],
  ['2026/1/5', 'Asia/Kuala_Lumpur', '2026-01-04T16:00:00.000Z'],
  ['2026-01-05T07:30:00+09:00', 'Asia/Kuala_Lumpur', '2026-01-04T22:30:00.000Z'],
  ['2026-07-01 12:00', 'America/New_York', '2026-07-01T16:00:00.000Z'],
  // The clocks skip this hour.
  ['2026-03-08 02:30', 'America/New_York', undefined],
  ['2026-01-05 25:00', 'UTC', undefined],
])('%s in %s is %s', (text, zone, instant) => {
  expect(readDateTime(text, zone)?.toISOString()).toBe(instant);
});
