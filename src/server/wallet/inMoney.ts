import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import { formatAmount } from '../../contract/text/numbers.ts';

/** `MYR 1,200.00` */
export function inMoney(currency: string, amount: Hundredths, language: string): string {
  return `${currency} ${formatAmount(fromHundredths(amount), language)}`;
}
