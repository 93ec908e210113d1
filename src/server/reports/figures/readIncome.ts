import { amountsOf } from '../../../contract/amount.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { openView } from '../openView.ts';
import { readAwardSums } from '../sources/readAwardSums.ts';
import { PAYOUT, readPayoutDays } from '../sources/readPayoutDays.ts';
import { sumsOf } from '../sumsOf.ts';
import { awardLinesOf } from './awardLinesOf.ts';

/** The awards, and then what came off them. The rows add up to the net. */
export async function readIncome(
  call: Call,
  input: Input<'getIncomeReport'>,
): Promise<Model<'IncomeReport'>> {
  const { extent, heading } = await openView(call, input);
  const days = await readAwardSums(call.db, extent);
  const payout = sumsOf(PAYOUT, await readPayoutDays(call.db, extent));
  const line = (item: Model<'IncomeItem'>, amount: bigint): Model<'IncomeLine'> => ({
    item,
    ...amountsOf({ amount, reversed: 0n }),
  });

  const awards = awardLinesOf(days);
  const rows = [
    ...awards,
    ...(payout.debtChange === 0n ? [] : [line('debtChange', payout.debtChange)]),
    line('tax', -payout.tax),
    line('repeatShare', -payout.repeatShare),
  ];
  const { reversed } = sumsOf(['reversed'], days);
  const summary = amountsOf({ ...payout, reversed });
  return { ...heading, ...pageOf(rows, input), summary, awards };
}
