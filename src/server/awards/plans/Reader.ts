import { formatNumber } from '../../../contract/text/numbers.ts';
import type { Call } from '../../operations/Call.ts';

/** Whoever a plan is put into words for. */
export type Reader = Pick<Call, 'language' | 'translate'>;

/** Such as "10% / 5% / 3%". */
export function writeRates({ language, translate }: Reader, rates: readonly number[]): string {
  if (rates.length === 0) return translate('planChange.none');
  return rates.map((rate) => `${formatNumber(rate, language)}%`).join(' / ');
}
