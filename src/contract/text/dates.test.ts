import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatDate,
  formatDateTime,
  formatTime,
  fromWallClock,
  todayIn,
  toWallClock,
} from './dates.ts';

const MALAYSIA = 'Asia/Kuala_Lumpur';
const NEW_YORK = 'America/New_York';

describe('writing', () => {
  it.each([
    ['2026-01-31T16:00:00Z', MALAYSIA, '2026-02-01 00:00:00'],
    ['2026-01-31T15:59:59.999999Z', MALAYSIA, '2026-01-31 23:59:59'],
    ['2026-07-01T00:30:00+05:45', NEW_YORK, '2026-06-30 14:45:00'],
    ['2026-01-31', NEW_YORK, '2026-01-31'],
    ['2026-03-08 02:30', NEW_YORK, '2026-03-08 02:30:00'],
    [0, MALAYSIA, '1970-01-01 07:30:00'],
    [new Date('2026-01-01T00:00:00Z'), 'UTC', '2026-01-01 00:00:00'],
  ])('shows %j in %s as %s', (value, zone, want) => {
    const [day, time] = want.split(' ');
    expect(formatDateTime(value, zone)).toBe(want);
    expect(formatDate(value, zone)).toBe(day);
    expect(formatTime(value, zone)).toBe(time);
  });

  it.each(['2026-02-30', '2026-01-01T24:00:00Z', 'May 5', '12', '', 1e20, NaN, null, {}, true])(
    'does not take %j for a date',
    (value) => {
      expect(formatDateTime(value, MALAYSIA)).toBeUndefined();
    },
  );

  it('leaves a time of day as it is', () => {
    expect(formatTime('09:05', MALAYSIA)).toBe('09:05:00');
    expect(formatTime('23:59:58.120', MALAYSIA)).toBe('23:59:58');
    expect(formatTime('25:00', MALAYSIA)).toBeUndefined();
  });
});

describe('zones', () => {
  it('starts the day at midnight in the zone', () => {
    expect(todayIn(MALAYSIA, new Date('2026-12-31T15:59:59Z'))).toBe('2026-12-31');
    expect(todayIn(MALAYSIA, new Date('2026-12-31T16:00:00Z'))).toBe('2027-01-01');
  });

  it.each([
    ['2026-02-01', MALAYSIA, '2026-01-31T16:00:00.000Z'],
    ['2026-02-01T08:00', MALAYSIA, '2026-02-01T00:00:00.000Z'],
    ['2026-02-01T08:00:00-01:00', MALAYSIA, '2026-02-01T09:00:00.000Z'],
    // Clocks skip the first of these, and show the second twice.
    ['2026-03-08T02:30', NEW_YORK, '2026-03-08T07:30:00.000Z'],
    ['2026-11-01T01:30', NEW_YORK, '2026-11-01T05:30:00.000Z'],
    ['2026-11-01T02:30', NEW_YORK, '2026-11-01T07:30:00.000Z'],
    ['2026-13-01T00:00', MALAYSIA, undefined],
  ])('finds when clocks read %s in %s', (wall, zone, want) => {
    expect(fromWallClock(wall, zone)?.toISOString()).toBe(want);
  });

  it('reads clocks as Intl does, and finds its way back', () => {
    const zones = fc.constantFrom(
      MALAYSIA,
      NEW_YORK,
      'Australia/Lord_Howe',
      'Pacific/Apia',
      undefined,
    );
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 2 ** 31 - 1 }), zones, (seconds, timeZone) => {
        const instant = new Date(seconds * 1000);
        const wall = toWallClock(instant, timeZone);
        expect(wall).toBe(instant.toLocaleString('sv-SE', { timeZone }).replace(' ', 'T'));
        expect(toWallClock(fromWallClock(wall, timeZone)!, timeZone)).toBe(wall);
      }),
      { seed: 15, numRuns: 300 },
    );
  });
});
