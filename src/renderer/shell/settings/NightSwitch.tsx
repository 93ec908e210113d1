import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../runtime/createStore.ts';
import { useTheme } from '../../theme/useTheme.ts';
import { Button } from '../../ui/Button.tsx';
import { useShell } from '../Shell.ts';

export function NightSwitch(): ReactNode {
  const { t } = useTranslation();
  const { appearance } = useShell();
  const chosen = useStore(appearance);
  const isDark = useTheme(chosen.mode) === 'dark';
  return (
    <Button
      look="quiet"
      icon={isDark ? 'sun' : 'moon'}
      label={t('shell.nightMode')}
      iconOnly
      aria-pressed={isDark}
      onClick={() => appearance.set({ ...chosen, mode: isDark ? 'light' : 'dark' })}
    />
  );
}
