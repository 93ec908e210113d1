import { toHalfWidth } from '../text/toHalfWidth.ts';

const SEPARATED = /^(\d\d?)[:.](\d\d)(?:[:.](\d\d))?$/;
const DIGITS = /^(\d\d)(\d\d)(\d\d)?$/;

/** A typed time of day as `HH:mm:ss`. */
export function readTime(text: string): string | undefined {
  const plain = toHalfWidth(text).trim();
  const [, hours, minutes, seconds = '00'] = SEPARATED.exec(plain) ?? DIGITS.exec(plain) ?? [];
  const isReal = Number(hours) < 24 && Number(minutes) < 60 && Number(seconds) < 60;
  return isReal ? `${hours?.padStart(2, '0')}:${minutes}:${seconds}` : undefined;
}
