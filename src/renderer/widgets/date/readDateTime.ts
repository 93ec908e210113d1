import { fromWallClock, toWallClock } from '../../../contract/text/dates.ts';
import { toHalfWidth } from '../text/toHalfWidth.ts';
import { readDay } from './readDay.ts';
import { readTime } from './readTime.ts';

/** The instant at which a zone's clocks read a typed day and time. A day alone is its midnight. */
export function readDateTime(text: string, timeZone: string | undefined): Date | undefined {
  const plain = toHalfWidth(text).trim();
  // A pasted timestamp names its own zone.
  if (/T.*(Z|[+-]\d\d:\d\d)$/.test(plain)) return fromWallClock(plain);

  const [, dayText = plain, timeText = '00:00'] = /^(.+)[ T](\S+)$/.exec(plain) ?? [];
  const [day, time] = [readDay(dayText), readTime(timeText)];
  if (day === undefined || time === undefined) return undefined;
  const wall = `${day}T${time}`;
  const instant = fromWallClock(wall, timeZone);
  // A time that the clocks skip would be sent as another than she typed.
  return instant && toWallClock(instant, timeZone) === wall ? instant : undefined;
}
