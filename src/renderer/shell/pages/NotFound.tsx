import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigation } from '../../page/Navigation.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { DeadEnd } from './DeadEnd.tsx';

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  const { site } = useRuntime();
  const { go, back } = useNavigation();
  return (
    <DeadEnd icon="compass" title="404" reason={t('shell.notFound')}>
      <Button label={t('ui.back')} onClick={back} />
      <Button look="primary" label={t('shell.goHome')} onClick={() => go(site.home)} />
    </DeadEnd>
  );
}
