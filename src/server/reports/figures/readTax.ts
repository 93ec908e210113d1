import { amountsOf } from '../../../contract/amount.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { openView } from '../openView.ts';
import { readPayoutDays } from '../sources/readPayoutDays.ts';
import { tabulate } from '../tabulate.ts';

export async function readTax(
  call: Call,
  input: Input<'getTaxReport'>,
): Promise<Model<'TaxReport'>> {
  const { extent, heading } = await openView(call, input);
  const paid = (await readPayoutDays(call.db, extent)).filter(({ gross }) => gross > 0n);
  const { rows, ...sums } = tabulate(['gross', 'tax'], paid, input, amountsOf);
  return { ...heading, ...pageOf(rows, input), ...sums };
}
