import { amountsOf } from '../../../contract/amount.ts';
import type { Db } from '../../db/Db.ts';
import type { Model } from '../../operations/Handler.ts';
import type { Extent } from '../Extent.ts';
import { monthOf } from '../monthOf.ts';
import { PAYOUT, readPayoutDays } from '../sources/readPayoutDays.ts';
import { tabulate } from '../tabulate.ts';

/** The payouts of every month of a range, oldest first, and their sum. */
export async function readMonths(
  db: Db,
  extent: Extent,
): Promise<{ months: Model<'IncomeMonth'>[]; payout: Model<'PayoutSums'> }> {
  const days = await readPayoutDays(db, extent);
  const { series, summary } = tabulate(PAYOUT, days, { ...extent, period: 'month' }, amountsOf);
  const months = series.map(({ day, ...payout }) => ({ ...payout, month: monthOf(day) }));
  return { months, payout: summary };
}
