import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { Button } from '../ui/Button.tsx';
import { Icon, TONE_ICONS } from '../ui/Icon.tsx';
import './toast.css';

export function ToastList(): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useRuntime();
  return (
    <div className="rt-toasts" aria-live="polite">
      {useStore(toasts).map((toast) => (
        <div key={toast.message} className="rt-toast" data-tone={toast.tone}>
          <Icon name={TONE_ICONS[toast.tone]} />
          <p role={toast.tone === 'danger' ? 'alert' : undefined}>{toast.message}</p>
          <Button
            look="quiet"
            icon="times"
            label={t('ui.close')}
            iconOnly
            onClick={() => toasts.dismiss(toast)}
          />
        </div>
      ))}
    </div>
  );
}
