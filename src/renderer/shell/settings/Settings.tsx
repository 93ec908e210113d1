import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../layout/Panel.tsx';
import { Preferences } from './Preferences.tsx';

export function Settings({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel kind="settings" title={t('shell.settings')} onDismiss={onClose}>
      <Preferences />
    </Panel>
  );
}
