import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { useRuntime } from '../runtime/Runtime.ts';
import type { Locale } from './writeValue.ts';

/** The viewer's language and the site's time zone. */
export function useLocale(): Locale {
  const { translator, site } = useRuntime();
  const { timeZone } = site;
  // Every cell of a list comes here, and `useTranslation` copies the translator for each caller.
  const subscribe = useCallback(
    (notify: () => void) => {
      translator.on('languageChanged', notify);
      return () => translator.off('languageChanged', notify);
    },
    [translator],
  );
  const language = useSyncExternalStore(subscribe, () => translator.language);
  return useMemo(() => ({ language, timeZone }), [language, timeZone]);
}
