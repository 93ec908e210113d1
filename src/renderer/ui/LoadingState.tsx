import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportState } from '../page/PageState.ts';
import './states.css';

/** Holds the place of something that is loading. Its page counts as loading meanwhile. */
export function LoadingState(): ReactNode {
  const { t } = useTranslation();
  useReportState('loading');
  return (
    <div className="rt-loading" role="status" aria-label={t('ui.loading')}>
      <span />
      <span />
      <span />
    </div>
  );
}
