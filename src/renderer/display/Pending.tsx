import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportState } from '../page/PageState.ts';
import './display.css';

/** Holds the place of one value while it loads. Its page counts as loading meanwhile. */
export function Pending(): ReactNode {
  const { t } = useTranslation();
  useReportState('loading');
  return <span className="rt-pending" role="img" aria-label={t('ui.loading')} />;
}
