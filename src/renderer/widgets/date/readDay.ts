import { isDay } from '../../../contract/text/dates.ts';
import { toHalfWidth } from '../text/toHalfWidth.ts';

const SEPARATED = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?$/;
/** A phone's number pad has no separator. */
const DIGITS = /^(\d{4})(\d\d)(\d\d)$/;

/** A typed day as `YYYY-MM-DD`. The year comes first: `3/4/2026` is two different days. */
export function readDay(text: string): string | undefined {
  const plain = toHalfWidth(text).trim();
  const [, ...parts] = SEPARATED.exec(plain) ?? DIGITS.exec(plain) ?? [];
  const day = parts.map((part) => part.padStart(2, '0')).join('-');
  return isDay(day) ? day : undefined;
}
