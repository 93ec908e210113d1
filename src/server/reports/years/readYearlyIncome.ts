import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { openView } from '../openView.ts';
import { yearOf } from './daysOfYear.ts';
import { readMonths } from './readMonths.ts';
import { readYear } from './readYear.ts';
import { reportSettings } from './reportSettings.ts';

export async function readYearlyIncome(
  call: Call,
  input: Input<'getYearlyIncomeReport'>,
): Promise<Model<'YearlyIncomeReport'>> {
  const { db } = call;
  const { extent, heading } = await openView(call, input);
  const { threshold } = await reportSettings.read(db);
  const { months, payout } = await readMonths(db, extent);
  const years: Model<'IncomeYear'>[] = [];
  for (let year = yearOf(extent.from); year <= yearOf(extent.to); year += 1) {
    years.push(await readYear(db, year, threshold, extent.memberId));
  }
  return {
    ...heading,
    ...pageOf(months, input),
    summary: payout,
    series: months,
    years,
    threshold,
  };
}
