import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../runtime/Runtime.ts';
import type { Locale } from './writeValue.ts';

/** The viewer's language and the site's time zone. */
export function useLocale(): Locale {
  const { language } = useTranslation().i18n;
  const { timeZone } = useRuntime().site;
  return useMemo(() => ({ language, timeZone }), [language, timeZone]);
}
