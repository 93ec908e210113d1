import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presetRange, type DatePreset } from './datePresets.ts';

test.each<[DatePreset, string, string, string]>([
  ['today', '2026-03-01', '2026-03-01', '2026-03-01'],
  ['yesterday', '2028-03-01', '2028-02-29', '2028-02-29'],
  ['thisWeek', '2027-01-03', '2026-12-28', '2027-01-03'],
  ['thisWeek', '2027-01-04', '2027-01-04', '2027-01-10'],
  ['lastWeek', '2027-01-04', '2026-12-28', '2027-01-03'],
  ['thisMonth', '2028-02-10', '2028-02-01', '2028-02-29'],
  ['lastMonth', '2026-03-31', '2026-02-01', '2026-02-28'],
  ['lastMonth', '2026-01-31', '2025-12-01', '2025-12-31'],
  ['firstHalf', '2026-07-01', '2026-01-01', '2026-06-30'],
  ['secondHalf', '2026-06-30', '2026-07-01', '2026-12-31'],
  ['thisYear', '2026-07-01', '2026-01-01', '2026-12-31'],
  ['lastYear', '2026-01-01', '2025-01-01', '2025-12-31'],
])('%s on %s is %s to %s', (name, today, from, to) => {
  expect(presetRange(name, today)).toEqual([from, to]);
});

test('each present period holds today, and starts the day after the last one ends', () => {
  const days = fc.date({ min: new Date('1990'), max: new Date('2100'), noInvalidDate: true });
  const property = fc.property(days, fc.constantFrom('Week', 'Month', 'Year'), (date, unit) => {
    const today = date.toISOString().slice(0, 10);
    const [from, to] = presetRange(`this${unit}`, today);
    expect(from <= today && today <= to).toBe(true);
    expect(Date.parse(from) - Date.parse(presetRange(`last${unit}`, today)[1])).toBe(86_400_000);
  });
  fc.assert(property, { seed: 1 });
});
