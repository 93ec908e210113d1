import { expect, test } from 'vitest';
import { readInstant } from './readInstant.ts';

test.each([
  ['2026-03-09 14:30', '2026-03-09T06:30:00.000Z'],
  ['2026-03-09T14:30:15', '2026-03-09T06:30:15.000Z'],
  ['2026-03-09T14:30:00Z', '2026-03-09T14:30:00.000Z'],
  ['25/02/2026 2:30 PM', '2026-02-25T06:30:00.000Z'],
  ['25 Feb 2026, 12.05am', '2026-02-24T16:05:00.000Z'],
  ['2026/3/9 下午2:30', '2026-03-09T06:30:00.000Z'],
  ['46090.5', '2026-03-09T04:00:00.000Z'],
  ['09.03.2026 14:30', undefined],
  ['2026-03-09 25:00', undefined],
  ['2026-03-09 14:30 GMT', undefined],
  ['soon', undefined],
])('%s is %s', (cell, instant) => {
  expect(readInstant(cell)?.toISOString()).toBe(instant);
});
