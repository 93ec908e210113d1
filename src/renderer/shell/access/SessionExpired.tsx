import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';
import { keepsDrafts } from '../../session/keepsDrafts.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../layout/Panel.tsx';
import { useShell } from '../Shell.ts';
import { keepDestination } from './destination.ts';

/** Offers to sign in again, once. If she declines, to copy what she typed, a notice keeps the offer. */
export function SessionExpired(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { router } = useShell();
  const [isDismissed, setDismissed] = useState(false);
  const dismiss = (): void => setDismissed(true);

  function signInAgain(): void {
    keepDestination(runtime, router.get());
    runtime.session.end();
    router.replace(runtime.site.profile.session?.login ?? '/');
  }

  // Where sessions are optional, she may never have had one.
  const isNew = runtime.session.get() === null;
  const label = t(isNew ? 'shell.signIn' : 'shell.signInAgain');
  const offer = <Button look="primary" label={label} onClick={signInAgain} />;
  if (isDismissed) {
    return (
      <div className="rt-expired">
        <Notice tone="warning">{t(isNew ? 'call.signedOut' : 'shell.expired')}</Notice>
        {offer}
      </div>
    );
  }
  const losesChanges = !keepsDrafts(runtime.session) && runtime.leaveGuard.hasChanges();
  return (
    <Panel kind="question" title={isNew ? label : t('shell.signedOutTitle')} onDismiss={dismiss}>
      <p>{t(isNew ? 'call.signedOut' : 'shell.signedOut')}</p>
      {losesChanges && <Notice tone="warning">{t('ui.unsaved')}</Notice>}
      <div className="rt-panel-buttons">
        <Button label={t('ui.cancel')} onClick={dismiss} />
        {offer}
      </div>
    </Panel>
  );
}
