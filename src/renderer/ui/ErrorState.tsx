import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportState } from '../page/PageState.ts';
import { Button } from './Button.tsx';
import { describeError } from './describeError.ts';
import { Icon } from './Icon.tsx';
import './states.css';

/** Stands in for something that failed. Its page counts as in error meanwhile. */
export function ErrorState({ error, retry }: { error: Error; retry?: () => void }): ReactNode {
  const { t } = useTranslation();
  useReportState('error');
  return (
    <div className="rt-state" data-tone="danger" role="alert">
      <Icon name="exclamation-circle" />
      <p>{describeError(error, t)}</p>
      {retry && <Button label={t('ui.retry')} icon="refresh" onClick={retry} />}
    </div>
  );
}
