import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useShell } from '../Shell.ts';
import { keepLanguage, nameOfLanguage } from '../site/language.ts';

interface Language {
  current: string;
  offered: { value: string; label: string }[];
  choose: (language: string) => void;
}

export function useLanguage(): Language {
  const { t, i18n } = useTranslation();
  const { site, storage, toasts } = useRuntime();
  const { files } = useShell();
  return {
    current: i18n.language,
    offered: site.languages.map((value) => ({ value, label: nameOfLanguage(value) })),
    choose(language) {
      files.speak(language).then(
        () => keepLanguage(storage.local, i18n.language),
        () => toasts.show('danger', t('call.unanswered')),
      );
    },
  };
}
