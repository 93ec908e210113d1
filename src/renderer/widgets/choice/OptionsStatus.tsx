import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { describeError } from '../../ui/describeError.ts';
import type { Options } from './useOptions.ts';

/** Says why options are missing, if any are. */
export function OptionsStatus({ options }: { options: Options }): ReactNode {
  const { t } = useTranslation();
  const { error, hasMore, isLoading, choices, load } = options;
  if (error) {
    return (
      <p className="rt-field-message" data-tone="danger" role="alert">
        {t('widgets.options.failed', { reason: describeError(error, t) })}
        <Button inline label={t('ui.retry')} onClick={load} />
      </p>
    );
  }
  if (!hasMore || isLoading) return null;
  return (
    <p className="rt-field-message">
      {t('widgets.options.partial', { limit: choices.length })}
      <Button inline label={t('widgets.options.more')} onClick={load} />
    </p>
  );
}
