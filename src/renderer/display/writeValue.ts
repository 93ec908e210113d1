import { isAbsent } from '../../contract/json.ts';
import type { Display, Format } from '../../contract/page/display.ts';
import { formatDate, formatDateTime, formatTime } from '../../contract/text/dates.ts';
import { formatAmount, formatNumber } from '../../contract/text/numbers.ts';
import { toText } from '../../contract/wire/losslessJson.ts';

/** What the writing of a value depends on, apart from its format. */
export interface Locale {
  language: string;
  timeZone: string | undefined;
}

/** Gives undefined for a value that is not of its kind. */
type Writer = (value: unknown, locale: Locale, signed?: boolean) => string | undefined;

/** Many APIs send decimals as text. Up to fifteen digits, a number holds them exactly. */
export function toNumeric(value: unknown): number | bigint | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  if (typeof value !== 'string' || !/^-?\d+(\.\d+)?$/.test(value)) return undefined;
  return value.replace(/\D/g, '').length <= 15 ? Number(value) : undefined;
}

function numeric(format: typeof formatNumber, unit = ''): Writer {
  return (value, { language }, signed) => {
    const number = toNumeric(value);
    return number === undefined ? undefined : format(number, language, signed) + unit;
  };
}

const writers: Partial<Record<Format, Writer>> = {
  number: numeric(formatNumber),
  amount: numeric(formatAmount),
  percent: numeric(formatNumber, '%'),
  date: (value, { timeZone }) => formatDate(value, timeZone),
  month: (value, { timeZone }) => formatDate(value, timeZone)?.slice(0, 'yyyy-MM'.length),
  time: (value, { timeZone }) => formatTime(value, timeZone),
  dateTime: (value, { timeZone }) => formatDateTime(value, timeZone),
  relative: (value, { timeZone }) => formatDateTime(value, timeZone),
};

/** Any value as text, with no formatting. */
export function plainText(value: unknown): string {
  return isAbsent(value) ? '' : toText(value);
}

/** A value in the words of its format. One of another kind is written as it is. */
export function writeValue(
  value: unknown,
  { format, signed }: Pick<Display, 'format' | 'signed'>,
  locale: Locale,
): string {
  return writers[format]?.(value, locale, signed) ?? plainText(value);
}
