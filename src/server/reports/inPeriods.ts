import type { Model } from '../operations/Handler.ts';
import { addDays, type Day } from '../time/days.ts';
import type { Range } from './Extent.ts';
import { sumsOf, type Sums } from './sumsOf.ts';

export type Dated<Name extends string> = Sums<Name> & { day: Day };

const MONDAY = 1;

const begins: Record<Model<'Period'>, (day: Day) => boolean> = {
  day: () => true,
  week: (day) => new Date(day).getUTCDay() === MONDAY,
  month: (day) => day.endsWith('-01'),
};

/** Sums rows into every period of a range, empty ones too. Each has its first day in the range. */
export function inPeriods<Name extends string>(
  names: readonly Name[],
  rows: readonly (Partial<Sums<NoInfer<Name>>> & { day: Day })[],
  { from, to }: Range,
  period: Model<'Period'> = 'day',
): Dated<Name>[] {
  const periods: { day: Day; parts: Partial<Sums<Name>>[] }[] = [];
  const periodOf = new Map<Day, (typeof periods)[number] | undefined>();
  for (let day = from; day <= to; day = addDays(day, 1)) {
    if (day === from || begins[period](day)) periods.push({ day, parts: [] });
    periodOf.set(day, periods.at(-1));
  }
  for (const row of rows) periodOf.get(row.day)?.parts.push(row);
  return periods.map(({ day, parts }) => ({ ...sumsOf(names, parts), day }));
}
