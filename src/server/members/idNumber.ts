import { compact } from '../text/compact.ts';

export type IdType = 'myKad' | 'passport' | 'company';

const PLACE_CODES: [from: number, to: number][] = [
  [1, 16],
  [21, 68],
  [71, 72],
  [74, 79],
  [82, 93],
  [98, 99],
];

/** The one spelling of an ID number that is stored and compared, if it is a number of that type. */
export function readIdNumber(type: IdType, typed: string): string | undefined {
  const number = compact(typed);
  return isValid[type](number) ? number : undefined;
}

const isValid: Record<IdType, (number: string) => boolean> = {
  myKad(number) {
    if (!/^\d{12}$/.test(number)) return false;
    const part = (at: number): number => Number(number.slice(at, at + 2));
    // The century is not written. In this one, 00 is a leap year.
    const born = new Date(Date.UTC(2000 + part(0), part(2) - 1, part(4)));
    const isRealDate = born.getUTCMonth() === part(2) - 1 && born.getUTCDate() === part(4);
    return isRealDate && PLACE_CODES.some(([from, to]) => part(6) >= from && part(6) <= to);
  },
  passport: (number) => /^(?=.*\d)[A-Z\d]{5,11}$/.test(number),
  // Twelve digits since 2019. Before that, a number with a check letter, and a prefix for a business.
  company: (number) => /^((19|20)\d{10}|[A-Z]{0,3}\d{3,9}[A-Z]{1,3})$/.test(number),
};
