import { formatDate, isDay } from '../../../contract/text/dates.ts';
import { addDays, type Day } from '../../time/days.ts';

/** How a date such as 01/02/2024 is meant. */
export type DateOrder = 'dayFirst' | 'monthFirst';

/** The first letters of each month, in English and Malay. */
const MONTHS = [
  'jan',
  'feb',
  'mar|mac',
  'apr',
  'may|mei',
  'jun',
  'jul',
  'aug|ogo',
  'sep',
  'oct|okt',
  'nov',
  'dec|dis',
].map((names) => new RegExp(`^(${names})`));
const TIME = /[t,\s]+(at )?(上午|下午)?\d{1,2}[:.]\d\d(?![./-]\d{4}).*$/;
/** An ISO time, in lower case, that names its offset. */
export const ZONED = /^\d{4}-\d\d-\d\d[t ].*(z|[+-]\d\d:?\d\d)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?/;

/** The numbers and words of a date, without its weekday and time. */
function partsOf(text: string): string[] {
  const date = text.normalize('NFKC').toLowerCase().replace(WEEKDAY, '').trim().replace(TIME, '');
  return date.replace(/(?<=\d)(st|nd|rd|th)\b/, '').match(/\d+|[a-z]+/g) ?? [];
}

/** The order that a file's dates prove, if some can be read in only one and none in only the other. */
export function findDateOrder(texts: Iterable<string>): DateOrder | undefined {
  const proven = new Set<DateOrder>();
  for (const text of texts) {
    const [first = '', second = '', year = ''] = partsOf(text);
    if (year.length !== 4) continue;
    if (Number(first) > 12 && Number(second) <= 12) proven.add('dayFirst');
    if (Number(second) > 12 && Number(first) <= 12) proven.add('monthFirst');
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** The day that a cell names. It never guesses: with no `order`, 01/02/2024 gives null. */
export function readDay(text: string, order?: DateOrder): Day | null | undefined {
  if (ZONED.test(text.toLowerCase())) return formatDate(text, 'Asia/Kuala_Lumpur');
  // A date cell that lost its format is the count of days that Excel keeps.
  if (/^[2-7]\d{4}(\.\d+)?$/.test(text)) return addDays('1899-12-30', Math.floor(Number(text)));

  const parts = partsOf(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  if (parts.length !== 3) return undefined;
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return dayFrom(first, second, third);
  if (monthOf(first)) return dayFrom(third, first, second);
  if (monthOf(second)) return dayFrom(third, second, first);

  const readings = {
    dayFirst: dayFrom(third, second, first),
    monthFirst: dayFrom(third, first, second),
  };
  if (order) return readings[order];
  const [day, other] = new Set(Object.values(readings).filter(Boolean));
  // 24/01/05 may also start with its year.
  return day && (other || third.length === 2) ? null : day;
}

const monthOf = (word: string): number => MONTHS.findIndex((month) => month.test(word)) + 1;

function dayFrom(year: string, month: string, day: string): Day | undefined {
  const century = year.length !== 2 ? '' : Number(year) < 70 ? '20' : '19';
  const two = (part: string | number): string => String(part).padStart(2, '0');
  const written = `${century}${year}-${two(monthOf(month) || month)}-${two(day)}`;
  return isDay(written) ? written : undefined;
}
