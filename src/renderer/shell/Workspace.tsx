import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageFrame } from '../page/PageFrame.tsx';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { signOut } from '../session/signOut.ts';
import { ViewerContext } from '../session/ViewerContext.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorState } from '../ui/ErrorState.tsx';
import { SessionExpired } from './access/SessionExpired.tsx';
import { useAccess, type Access } from './access/useAccess.ts';
import { Layout } from './layout/Layout.tsx';
import { PublicFrame } from './layout/PublicFrame.tsx';
import { useDocumentTitle } from './layout/useDocumentTitle.ts';
import { DeskContext } from './tabs/Desk.ts';
import { TabPanes } from './tabs/TabPanes.tsx';
import { useTabs } from './tabs/useTabs.ts';

/** The application as one person sees it. Nothing in it outlives her session. */
export function Workspace(): ReactNode {
  const { access, error, retry } = useAccess();
  if (access) return <Entered access={access} />;
  if (error) return <Barred error={error} retry={retry} />;
  return <div className="rt-starting" data-page-state="loading" />;
}

function Entered({ access }: { access: Access }): ReactNode {
  return (
    <ViewerContext value={access.viewer}>
      <DeskContext value={useTabs(access)}>
        <Layout person={access.person}>
          <TabPanes isSettled={access.isSettled} />
        </Layout>
      </DeskContext>
    </ViewerContext>
  );
}

/** The server would not say who she is. */
function Barred({ error, retry }: { error: Error; retry: () => void }): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const isExpired = useStore(runtime.session.expired);
  useDocumentTitle(undefined);
  const leave = (
    <Button look="quiet" label={t('shell.signOut')} onClick={() => void signOut(runtime)} />
  );
  return (
    <PublicFrame tools={!isExpired && leave}>
      <PageFrame>
        <ErrorState error={error} retry={isExpired ? undefined : retry} />
        {isExpired && <SessionExpired />}
      </PageFrame>
    </PublicFrame>
  );
}
