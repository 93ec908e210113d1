const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MOST_DAYS = 31;

/** A device's clock may lag the server's, and what just happened must not read as still to come. */
const LEEWAY = 2 * MINUTE;

const formats = new Map<string, Intl.RelativeTimeFormat>();

/** How long ago an instant was, in whole units. Past 31 days it is undefined: show the date. */
export function relativeTime(
  instant: number,
  now: number,
  language: string,
  justNow: string,
): string | undefined {
  const ahead = instant - now;
  const distance = Math.abs(ahead);
  if (ahead > -MINUTE && ahead < LEEWAY) return justNow;
  if (distance >= (MOST_DAYS + 1) * DAY) return undefined;

  const format = formats.get(language) ?? new Intl.RelativeTimeFormat(language);
  formats.set(language, format);
  if (distance < HOUR) return format.format(Math.trunc(ahead / MINUTE), 'minute');
  if (distance < DAY) return format.format(Math.trunc(ahead / HOUR), 'hour');
  return format.format(Math.trunc(ahead / DAY), 'day');
}
