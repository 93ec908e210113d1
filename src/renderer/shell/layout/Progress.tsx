import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Icon } from '../../ui/Icon.tsx';
import './progress.css';

/** A thin bar while any call runs, and a cover over the page while a write takes more than a moment. */
export function Progress(): ReactNode {
  const { t } = useTranslation();
  const { read, write } = useStore(useRuntime().api.activity);
  return (
    <>
      {read + write > 0 && (
        <div className="rt-activity" role="progressbar" aria-label={t('ui.loading')} />
      )}
      {write > 0 && (
        <div className="rt-working">
          <p role="status">
            <Icon name="spinner pi-spin" />
            {t('shell.working')}
          </p>
        </div>
      )}
    </>
  );
}
