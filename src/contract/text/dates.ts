// A day is `yyyy-MM-dd`, a time `HH:mm:ss`, and a wall-clock reading is both, joined by a `T`.
// Wherever `timeZone` is left out, it is the machine's own.

const DAY = 86_400_000;
const MOMENT =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
const TIME = /^((?:[01]\d|2[0-3]):[0-5]\d)(?:(:[0-5]\d)(?:\.\d+)?)?$/;

// Making a formatter costs a hundred times as much as using one.
const clocks = new Map<string | undefined, Intl.DateTimeFormat>();

/** How far a zone's clocks are ahead of UTC at an instant, in milliseconds. */
function offsetAt(instant: number, timeZone: string | undefined): number {
  if (timeZone === 'UTC') return 0;
  if (timeZone === undefined) return Math.round(new Date(instant).getTimezoneOffset() * -60_000);
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/.exec(clock.format(instant)) ?? [];
  const size = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return sign === '-' ? -size : size;
}

interface Moment {
  /** The clock's reading, counted as if it were in UTC. */
  reading: number;
  hasTime: boolean;
  /** Missing where the text names no zone. */
  offset: number | undefined;
}

function readMoment(text: string): Moment | undefined {
  const [, day, time, seconds = '00', fraction = '', zone] = MOMENT.exec(text) ?? [];
  if (day === undefined) return undefined;
  const wall = `${day}T${time ?? '00:00'}:${seconds}`;
  const reading = Date.parse(`${wall}.${fraction.padEnd(3, '0').slice(0, 3)}Z`);
  // `Date` would take the 30th of February for a day in March.
  if (Number.isNaN(reading) || !new Date(reading).toISOString().startsWith(wall)) return undefined;
  return { reading, hasTime: time !== undefined, offset: zone ? readOffset(zone) : undefined };
}

function readOffset(zone: string): number {
  const digits = zone.slice(1).replace(':', '');
  const minutes = Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2));
  return minutes * (zone.startsWith('-') ? -60_000 : 60_000);
}

/** A reading that happens twice is the first of the two. One that clocks skip moves forward. */
function resolve(reading: number, timeZone: string | undefined): number {
  const before = reading - offsetAt(reading - DAY, timeZone);
  const after = reading - offsetAt(reading + DAY, timeZone);
  return [before, after].find((one) => one + offsetAt(one, timeZone) === reading) ?? before;
}

/** What the zone's clocks read at an instant, as `yyyy-MM-ddTHH:mm:ss`. */
export function toWallClock(instant: Date | number, timeZone?: string): string {
  const time = Number(instant);
  return new Date(time + offsetAt(time, timeZone)).toISOString().slice(0, -'.000Z'.length);
}

/**
 * The instant at which the zone's clocks read `wall`, or undefined if that is no real date and time.
 * Seconds are optional, a day alone is its first moment, and an offset in the text wins over the zone.
 */
export function fromWallClock(wall: string, timeZone?: string): Date | undefined {
  const moment = readMoment(wall);
  if (!moment) return undefined;
  const { reading, offset } = moment;
  return new Date(offset === undefined ? resolve(reading, timeZone) : reading - offset);
}

/** The calendar day that it is in a zone. */
export function todayIn(timeZone?: string, now: Date | number = Date.now()): string {
  return toWallClock(now, timeZone).slice(0, 10);
}

/** Whether a value is a real calendar day, with no time. */
export function isDay(value: unknown): boolean {
  return typeof value === 'string' && readMoment(value)?.hasTime === false;
}

/** The instant that a `Date`, a count of milliseconds or ISO text stands for, if it is one. */
export function toInstant(value: unknown, timeZone?: string): Date | undefined {
  if (typeof value === 'string') return fromWallClock(value, timeZone);
  const date = typeof value === 'number' || value instanceof Date ? new Date(value) : undefined;
  const year = date?.getUTCFullYear() ?? NaN;
  return year >= 1 && year <= 9999 ? date : undefined;
}

/** The day and the time that a value shows in a zone. Text that names no zone never shifts. */
function split(value: unknown, timeZone: string | undefined): string[] {
  const moment = typeof value === 'string' ? readMoment(value) : undefined;
  if (moment && moment.offset === undefined) {
    return toWallClock(moment.reading, 'UTC').split('T', moment.hasTime ? 2 : 1);
  }
  const instant = toInstant(value, timeZone);
  return instant ? toWallClock(instant, timeZone).split('T') : [];
}

/** `yyyy-MM-dd`, or undefined for a value that is no date. */
export function formatDate(value: unknown, timeZone?: string): string | undefined {
  return split(value, timeZone)[0];
}

/** `HH:mm:ss`, of an instant or of a time of day. Undefined for anything else. */
export function formatTime(value: unknown, timeZone?: string): string | undefined {
  const [, time, seconds = ':00'] = (typeof value === 'string' && TIME.exec(value)) || [];
  return time === undefined ? split(value, timeZone)[1] : time + seconds;
}

/** `yyyy-MM-dd HH:mm:ss`. A day alone stays a day. Undefined for a value that is no date. */
export function formatDateTime(value: unknown, timeZone?: string): string | undefined {
  return split(value, timeZone).join(' ') || undefined;
}
