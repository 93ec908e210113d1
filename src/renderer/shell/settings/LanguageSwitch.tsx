import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { Dropdown } from '../layout/Dropdown.tsx';
import { useLanguage } from './useLanguage.ts';

export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation();
  if (useRuntime().site.languages.length < 2) return null;
  return (
    <Dropdown label={t('shell.language')} icon="language">
      <Languages />
    </Dropdown>
  );
}

/** Drawn only once the list opens, as the browser is slow to name its first language. */
function Languages(): ReactNode {
  const { current, offered, choose } = useLanguage();
  return offered.map(({ value, label }) => (
    <Button
      key={value}
      look="quiet"
      label={label}
      lang={value}
      aria-pressed={value === current}
      onClick={() => choose(value)}
    />
  ));
}
