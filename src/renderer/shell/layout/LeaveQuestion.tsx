import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from './Panel.tsx';

/** Puts the leave guard's question. For a reload or a closing window, the browser puts its own. */
export function LeaveQuestion(): ReactNode {
  const { t } = useTranslation();
  const { leaveGuard } = useRuntime();
  const question = useStore(leaveGuard.question);

  useEffect(() => {
    const onUnload = (event: Event): void => {
      if (leaveGuard.hasChanges()) event.preventDefault();
    };
    addEventListener('beforeunload', onUnload);
    return () => removeEventListener('beforeunload', onUnload);
  }, [leaveGuard]);

  if (!question) return null;
  const stay = (): void => question.answer(false);
  return (
    <Panel kind="question" title={t('ui.unsavedTitle')} onDismiss={stay}>
      <p>{t('ui.unsaved')}</p>
      <div className="rt-panel-buttons">
        <Button label={t('ui.cancel')} data-first-focus onClick={stay} />
        <Button look="danger" label={t('ui.discard')} onClick={() => question.answer(true)} />
      </div>
    </Panel>
  );
}
