import { amountsOf } from '../../../contract/amount.ts';
import { AWARDS } from '../../../plan/Award.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { openView } from '../openView.ts';
import { readAwardSums } from '../sources/readAwardSums.ts';
import { PAYOUT, readPayoutDays } from '../sources/readPayoutDays.ts';
import { tabulate } from '../tabulate.ts';

export async function readDailyIncome(
  call: Call,
  input: Input<'getDailyIncomeReport'>,
): Promise<Model<'DailyIncomeReport'>> {
  const { extent, heading } = await openView(call, input);
  const awards = await readAwardSums(call.db, extent);
  const days = [
    ...awards.map(({ day, award, amount }) => ({ day, [award]: amount })),
    ...(await readPayoutDays(call.db, extent)),
  ];
  const { rows, ...sums } = tabulate([...AWARDS, ...PAYOUT], days, input, amountsOf);
  const owned = rows.map((row) => ({ ...row, memberNo: heading.memberNo }));
  return { ...heading, ...pageOf(owned, input), ...sums };
}
