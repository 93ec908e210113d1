import { toHalfWidth } from './toHalfWidth.ts';

/** Commas stand only between groups of three, so that `1,2` and `0,500` are not guessed at. */
const NUMBER = /^([+-]?)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

const DIGITS = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 });

/** A number in plain digits, never with an exponent. It is padded to `decimals`, but never cut. */
export function writeNumber(value: number, decimals = 0): string {
  const [whole = '', own = ''] = DIGITS.format(value).split('.');
  const fraction = own.padEnd(decimals, '0');
  return fraction === '' ? whole : `${whole}.${fraction}`;
}

/** Typed text as a plain decimal that keeps its decimals: `１,２００.50` gives `1200.50`. */
export function readDecimal(text: string): string | undefined {
  const [, sign, whole = '', decimals = ''] = NUMBER.exec(toHalfWidth(text).trim()) ?? [];
  if (whole === '' && decimals === '') return undefined;
  const digits = BigInt(whole.replaceAll(',', ''));
  return `${sign === '-' ? '-' : ''}${digits}${decimals && `.${decimals}`}`;
}

/** The number that text stands for exactly. Undefined if there is none, or it would be rounded. */
export function readNumber(text: string): number | bigint | undefined {
  const decimal = readDecimal(text);
  if (decimal === undefined) return undefined;
  const shortest = decimal.includes('.') ? decimal.replace(/\.?0+$/, '') : decimal;
  const number = Number(shortest);
  if (shortest.includes('.')) return writeNumber(number) === shortest ? number : undefined;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(number) ? number + 0 : BigInt(shortest);
}
