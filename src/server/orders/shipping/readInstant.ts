import { readDay, ZONED, type DateOrder } from '../../imports/sheet/readDay.ts';
import { DAY, HOUR, later, MINUTE } from '../../time/Clock.ts';
import { startOf } from '../../time/days.ts';

const SERIAL = /^\d{5}(\.\d+)?$/;
const TIME = /[t,\s](上午|下午)?(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?\s*(am|pm)?$/;

/** The moment that a cell names, in Kuala Lumpur unless it has a zone. It never guesses. */
export function readInstant(typed: string, order?: DateOrder): Date | undefined {
  const text = typed.normalize('NFKC').toLowerCase();
  const day = readDay(typed, order);
  if (!day) return undefined;
  if (ZONED.test(text)) return Number.isNaN(Date.parse(typed)) ? undefined : new Date(typed);
  // A date cell that lost its format has the time of day as its fraction.
  if (SERIAL.test(text)) {
    return later(startOf(day), Math.round(((Number(text) % 1) * DAY) / 1000) * 1000);
  }

  const time = TIME.exec(text);
  if (!time) return text.includes(':') ? undefined : startOf(day);
  const half = time[1] ?? time[5];
  const [hour, minute, second] = [Number(time[2]), Number(time[3]), Number(time[4] ?? 0)];
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  const hours = half ? (hour % 12) + (half === 'pm' || half === '下午' ? 12 : 0) : hour;
  return later(startOf(day), hours * HOUR + minute * MINUTE + second * 1000);
}
