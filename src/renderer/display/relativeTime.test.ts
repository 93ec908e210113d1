import { expect, it } from 'vitest';
import { relativeTime } from './relativeTime.ts';

const DAY = 86_400;

it.each([
  [0, 'just now'],
  [59, 'just now'],
  [60, '1 minute ago'],
  [3599, '59 minutes ago'],
  [3600, '1 hour ago'],
  [DAY - 1, '23 hours ago'],
  [DAY, '1 day ago'],
  [32 * DAY - 1, '31 days ago'],
  [32 * DAY, undefined],
  [-90, 'just now'],
  [-7200, 'in 2 hours'],
])('calls %s seconds ago "%s"', (seconds, want) => {
  expect(relativeTime(0, seconds * 1000, 'en', 'just now')).toBe(want);
});

it("speaks the viewer's language", () => {
  expect(relativeTime(0, 180_000, 'zh-cn', '')).toBe('3分钟前');
});
