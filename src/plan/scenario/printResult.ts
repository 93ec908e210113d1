import type { Hundredths } from '../../contract/amount.ts';
import type { DayResult } from './resultOf.ts';

/** The result format as JSON text, a day at a time, with a line for each row. */
export async function* printResult(
  days: Iterable<DayResult> | AsyncIterable<DayResult>,
): AsyncGenerator<string> {
  let separator = '';
  yield '{"days": [';
  for await (const { day, fund, awards, payouts } of days) {
    yield `${separator}\n{"day": "${day}", "fund": ${decimal(fund)},\n "awards": [`;
    yield awards.map(printRow).join();
    yield '],\n "payouts": [';
    yield payouts.map(printRow).join();
    yield ']}';
    separator = ',';
  }
  yield '\n]}\n';
}

function printRow(row: Record<string, string | Hundredths>): string {
  const fields = Object.entries(row).map(
    ([name, value]) =>
      `"${name}":${typeof value === 'bigint' ? decimal(value) : JSON.stringify(value)}`,
  );
  return `\n  {${fields.join()}}`;
}

/** Exact at any size, which a JavaScript number is not. */
function decimal(amount: Hundredths): string {
  const digits = String(amount < 0n ? -amount : amount).padStart(3, '0');
  const fraction = `.${digits.slice(-2)}`.replace(/\.?0*$/, '');
  return `${amount < 0n ? '-' : ''}${digits.slice(0, -2)}${fraction}`;
}
