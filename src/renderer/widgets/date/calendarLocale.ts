import type { TFunction } from 'i18next';
import { addLocale } from 'primereact/api';

/** Teaches PrimeReact's calendar a language, and gives the name to ask for it by. */
export function calendarLocale(language: string, t: TFunction): string {
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(language, options);
  const months = (month: 'long' | 'short'): string[] =>
    Array.from({ length: 12 }, (_, index) => format({ month }).format(new Date(2023, index, 1)));
  // PrimeReact counts from Sunday, which 1 January 2023 was.
  const weekdays = (weekday: 'long' | 'short' | 'narrow'): string[] =>
    Array.from({ length: 7 }, (_, index) =>
      format({ weekday }).format(new Date(2023, 0, 1 + index)),
    );

  // Under a name of our own, so that an application's own PrimeReact locales stay as they are.
  const name = `rattan-${language}`;
  addLocale(name, {
    firstDayOfWeek: 1,
    dateFormat: 'yy-mm-dd',
    monthNames: months('long'),
    monthNamesShort: months('short'),
    dayNames: weekdays('long'),
    dayNamesShort: weekdays('short'),
    dayNamesMin: weekdays('narrow'),
    chooseDate: t('widgets.date.calendar'),
  });
  return name;
}
