/** A calendar day as `yyyy-MM-dd`, so that days compare as text. */
export type Day = string;

export function isDay(value: unknown): value is Day {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const [, month, date] = partsOf(value);
  return month >= 1 && month <= 12 && date >= 1 && date <= daysInMonthOf(value);
}

export function isMonthEnd(day: Day): boolean {
  return Number(day.slice(8)) === daysInMonthOf(day);
}

export function isYearEnd(day: Day): boolean {
  return day.endsWith('-12-31');
}

export function inSameMonth(a: Day, b: Day): boolean {
  return a.slice(0, 7) === b.slice(0, 7);
}

export function dayAfter(day: Day): Day {
  const [year, month, date] = partsOf(day);
  if (isYearEnd(day)) return spell(year + 1, 1, 1);
  return isMonthEnd(day) ? spell(year, month + 1, 1) : spell(year, month, date + 1);
}

function daysInMonthOf(day: Day): number {
  const [year, month] = partsOf(day);
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

function partsOf(day: Day): [year: number, month: number, date: number] {
  return [Number(day.slice(0, 4)), Number(day.slice(5, 7)), Number(day.slice(8))];
}

function spell(year: number, month: number, date: number): Day {
  const padded = (part: number, width: number): string => String(part).padStart(width, '0');
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(date, 2)}`;
}
