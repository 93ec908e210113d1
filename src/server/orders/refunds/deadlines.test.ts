import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../time/days.ts';
import { addMonths, addWorkingDays } from './deadlines.ts';

test.each([
  ['a Tuesday', '2026-03-10', 10, [], '2026-03-24'],
  ['a Friday', '2026-03-13', 10, [], '2026-03-27'],
  ['a Saturday', '2026-03-14', 10, [], '2026-03-27'],
  ['holidays', '2026-03-10', 10, ['2026-03-20', '2026-03-21', '2026-03-23'], '2026-03-26'],
  ['a holiday on the day itself', '2026-03-10', 1, ['2026-03-10'], '2026-03-11'],
  ['a new year', '2026-12-24', 5, ['2026-12-25', '2027-01-01'], '2027-01-04'],
  ['no window', '2026-03-14', 0, [], '2026-03-14'],
])('the window with %s', (_, paidOn, count, holidays, last) => {
  expect(addWorkingDays(paidOn, count, holidays)).toBe(last);
});

test('a window has exactly its working days, and ends on one', () => {
  const day = fc.nat(400).map((days) => addDays('2027-11-01', days));
  const weekdayOf = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' });
  const property = fc.property(
    ...[day, fc.integer({ min: 1, max: 30 }), fc.array(day, { maxLength: 150, size: 'max' })],
    (paidOn, count, holidays) => {
      const last = addWorkingDays(paidOn, count, holidays);
      const working = [];
      for (let one = addDays(paidOn, 1); one <= last; one = addDays(one, 1)) {
        if (!/^S/.test(weekdayOf.format(new Date(one))) && !holidays.includes(one))
          working.push(one);
      }
      expect([working.length, working.at(-1)]).toEqual([count, last]);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  ['2026-03-10', '2026-09-10'],
  ['2026-08-31', '2027-02-28'],
  ['2027-08-31', '2028-02-29'],
])('six months from %s end on %s', (paidOn, last) => {
  expect(addMonths(paidOn, 6)).toBe(last);
});
