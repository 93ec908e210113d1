import type { Model } from '../operations/Handler.ts';
import type { Day } from '../time/days.ts';
import type { Range } from './Extent.ts';
import { inPeriods } from './inPeriods.ts';
import { sumsOf, type Sums } from './sumsOf.ts';

interface Grouping extends Range {
  /** What one row covers, and what one point of the chart does. By default, a day. */
  rowsBy?: Model<'Period'> | undefined;
  period?: Model<'Period'> | undefined;
}

interface Table<Figures> {
  /** The periods in which a source has a row, newest first. */
  rows: (Figures & { day: Day })[];
  summary: Figures;
  series: (Figures & { day: Day })[];
}

/** A report's rows, summary and chart, all summed from the same days. */
export function tabulate<Name extends string, Figures>(
  names: readonly Name[],
  days: readonly (Partial<Sums<NoInfer<Name>>> & { day: Day })[],
  { rowsBy, period, ...range }: Grouping,
  toWire: (sums: Sums<Name>) => Figures,
): Table<Figures> {
  const inWire = (sums: Sums<Name> & { day: Day }): Figures & { day: Day } => ({
    ...toWire(sumsOf(names, [sums])),
    day: sums.day,
  });
  // Awards and their reversals may add up to nothing, and their day is still worth a row.
  const marks = days.map(({ day }) => ({ day, count: 1n }));
  const counts = inPeriods(['count'], marks, range, rowsBy);
  return {
    rows: inPeriods(names, days, range, rowsBy)
      .filter((_, index) => counts[index]?.count !== 0n)
      .map(inWire)
      .reverse(),
    summary: toWire(sumsOf(names, days)),
    series: inPeriods(names, days, range, period).map(inWire),
  };
}
