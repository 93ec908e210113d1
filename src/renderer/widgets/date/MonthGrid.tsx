import { Calendar, type CalendarPassThroughOptions } from 'primereact/calendar';
import { useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { calendarLocale } from './calendarLocale.ts';
import { toDay, toLocalDate } from './localDay.ts';

interface Props {
  /** `YYYY-MM`. */
  month: string;
  /** The chosen day, or the ends of the chosen range. */
  marked: string[];
  today: string;
  onPick: (day: string) => void;
  /** The arrow keys have led into another month. */
  onTurn: (month: string) => void;
}

const PARTS: CalendarPassThroughOptions = {
  // A day takes the focus, so it needs a role. Its name is its full date, which its content gives.
  dayLabel: (options) => ({
    role: 'button',
    'aria-selected': undefined,
    'aria-pressed': options?.context.selected,
  }),
  day: { 'aria-label': undefined },
};

/** One month of PrimeReact's calendar, taking and giving days as text. */
export function MonthGrid({ month, marked, today, onPick, onTurn }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { language } = i18n;
  const locale = useMemo(() => calendarLocale(language, t), [language, t]);
  const inFull = useMemo(
    () => new Intl.DateTimeFormat(language, { dateStyle: 'full' }),
    [language],
  );
  const view = useMemo(() => toLocalDate(`${month}-01`), [month]);
  // A value in another month would turn the page there.
  const inView = marked.find((day) => day.startsWith(month));
  const value = useMemo(() => (inView ? toLocalDate(inView) : null), [inView]);
  const [first = '', last = ''] = marked;

  // PrimeReact replaces every cell each time that it draws, so the focus has to be put back.
  const focused = useRef<string>(undefined);
  function keepFocus(time: HTMLTimeElement | null): void {
    const cell = time?.parentElement;
    if (!cell) return;
    cell.onfocus = () => void (focused.current = time.dateTime);
    if (focused.current !== time.dateTime || document.activeElement !== document.body) return;
    cell.tabIndex = 0;
    cell.focus();
  }

  return (
    <Calendar
      inline
      locale={locale}
      value={value}
      viewDate={view}
      pt={PARTS}
      onViewDateChange={(event) => onTurn(toDay(event.value).slice(0, 7))}
      onChange={(event) => event.value && onPick(toDay(event.value))}
      dateTemplate={(cell) => {
        const date = new Date(cell.year, cell.month, cell.day, 12);
        const day = toDay(date);
        return (
          <time
            ref={keepFocus}
            dateTime={day}
            data-today={day === today || undefined}
            data-chosen={marked.includes(day) || undefined}
            data-between={(first < day && day < last) || undefined}
          >
            <small className="rt-unseen">{inFull.format(date)}</small>
            <small aria-hidden="true">{cell.day}</small>
          </time>
        );
      }}
    />
  );
}
