import { addDays, type Day } from '../../time/days.ts';

const [SUNDAY, SATURDAY] = [0, 6];

const dateOf = (day: Day): Date => new Date(`${day}T00:00:00Z`);

/** The last of `count` working days that follow a day. With none, that day itself. */
export function addWorkingDays(start: Day, count: number, holidays: readonly Day[]): Day {
  const closed = new Set(holidays);
  let day = start;
  for (let left = count; left > 0;) {
    day = addDays(day, 1);
    const weekday = dateOf(day).getUTCDay();
    if (weekday !== SATURDAY && weekday !== SUNDAY && !closed.has(day)) left -= 1;
  }
  return day;
}

/** The same day of a later month, or that month's last day if it is too short. */
export function addMonths(start: Day, months: number): Day {
  const date = dateOf(start);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  const sameDay = Date.UTC(year, month, date.getUTCDate());
  const lastDay = Date.UTC(year, month + 1, 0);
  return new Date(Math.min(sameDay, lastDay)).toISOString().slice(0, 10);
}
