import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { SelectControl } from '../SelectControl.tsx';
import { toDay, toLocalDate } from './localDay.ts';

interface Props {
  /** `YYYY-MM`. */
  month: string;
  onChange: (month: string) => void;
}

const YEARS = { before: 100, after: 20 };

/** Turns the calendar's pages. PrimeReact's own month and year views drop the keyboard's focus. */
export function MonthBar({ month, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const shown = toLocalDate(`${month}-01`);
  const [year, index] = [shown.getFullYear(), shown.getMonth()];
  const go = (toYear: number, toIndex: number): void =>
    onChange(toDay(new Date(toYear, toIndex, 1, 12)).slice(0, 7));

  const monthName = new Intl.DateTimeFormat(i18n.language, { month: 'short' });
  const months = Array.from({ length: 12 }, (_, value) => ({
    value,
    label: monthName.format(new Date(year, value, 1, 12)),
  }));
  const years = Array.from({ length: YEARS.before + 1 + YEARS.after }, (_, step) => {
    const value = year - YEARS.before + step;
    return { value, label: String(value) };
  });

  return (
    <div className="rt-month-bar">
      <Button
        iconOnly
        look="quiet"
        icon="chevron-left"
        label={t('widgets.date.previousMonth')}
        onClick={() => go(year, index - 1)}
      />
      <SelectControl
        label={t('widgets.date.chooseYear')}
        options={years}
        value={year}
        onChange={(value) => go(value, index)}
      />
      <SelectControl
        label={t('widgets.date.chooseMonth')}
        options={months}
        value={index}
        onChange={(value) => go(year, value)}
      />
      <Button
        iconOnly
        look="quiet"
        icon="chevron-right"
        label={t('widgets.date.nextMonth')}
        onClick={() => go(year, index + 1)}
      />
    </div>
  );
}
