import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';
import './badge.css';
import { useBadges } from './useBadges.ts';

const MOST_SHOWN = 99;

interface Badge {
  mark: ReactNode;
  /** For the control's `aria-description`, so that its name stays the same as the count changes. */
  description: string | undefined;
}

/** The badge of a control that leads to these menu items. With nothing waiting, there is none. */
export function useBadge(items: readonly MenuItem[]): Badge {
  const { t } = useTranslation();
  const total = useBadges()(items);
  if (total === 0) return { mark: null, description: undefined };
  const shown = total > MOST_SHOWN ? `${MOST_SHOWN}+` : total;
  return {
    mark: <b className="rt-badge" data-count={shown} aria-hidden />,
    description: t('shell.waiting', { total }),
  };
}
