import type { Day } from '../../time/days.ts';
import type { Range } from '../Extent.ts';

export function daysOfYear(year: number): Range {
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

export function yearOf(day: Day): number {
  return Number(day.slice(0, 'yyyy'.length));
}
