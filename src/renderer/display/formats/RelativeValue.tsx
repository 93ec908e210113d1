import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate, isDay, toInstant } from '../../../contract/text/dates.ts';
import type { FormatProps } from '../FormatProps.ts';
import { relativeTime } from '../relativeTime.ts';
import { useLocale } from '../useLocale.ts';
import { useMinuteClock } from '../useMinuteClock.ts';
import { writeValue } from '../writeValue.ts';

export function RelativeValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const now = useMinuteClock();
  const instant = toInstant(value, locale.timeZone);
  const full = writeValue(value, display, locale);
  if (!instant || isDay(value)) return full;

  const distance = relativeTime(instant.getTime(), now, locale.language, t('display.justNow'));
  return (
    <time dateTime={instant.toISOString()} title={full}>
      {distance ?? formatDate(value, locale.timeZone)}
    </time>
  );
}
