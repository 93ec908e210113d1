import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from './Icon.tsx';
import './states.css';

/** Says that there is nothing to show. The children say what to do next. */
export function EmptyState({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="rt-state" data-tone="neutral">
      <Icon name="inbox" />
      <strong>{t('ui.noData')}</strong>
      {children}
    </div>
  );
}
