import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Dropdown } from '../layout/Dropdown.tsx';
import { useLanguage } from './useLanguage.ts';

export function LanguageSwitch(): ReactNode {
  const { t } = useTranslation();
  const { current, offered, choose } = useLanguage();
  if (offered.length < 2) return null;
  return (
    <Dropdown label={t('shell.language')} icon="language">
      {offered.map(({ value, label }) => (
        <Button
          key={value}
          look="quiet"
          label={label}
          lang={value}
          aria-pressed={value === current}
          onClick={() => choose(value)}
        />
      ))}
    </Dropdown>
  );
}
