import { useId, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationContext } from '../page/Navigation.ts';
import { PageFrame } from '../page/PageFrame.tsx';
import { UnsavedContext, type Unsaved } from '../page/UnsavedContext.ts';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { ViewerContext } from '../session/ViewerContext.ts';
import { ownerOf } from '../shell/access/followSession.ts';
import { NotFound } from '../shell/pages/NotFound.tsx';
import { PageById } from '../shell/pages/PageById.tsx';
import { useHolder } from '../shell/pages/useHolder.ts';
import { pathOf } from '../shell/routing/address.ts';
import type { SiteFiles } from '../shell/site/createSiteFiles.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { Notice } from '../ui/Notice.tsx';
import type { Embedding } from './Embedding.ts';
import type { RattanPageProps } from './RattanPage.tsx';
import { useHostNavigation } from './useHostNavigation.ts';
import { useHostViewer } from './useHostViewer.ts';
import { useLatest } from './useLatest.ts';

interface Props extends RattanPageProps, Pick<Embedding, 'viewer'> {
  files: SiteFiles;
}

const neverSurvives = (): boolean => false;

/** What the shell does around a route, for a host that has no shell. */
export function EmbeddedPage({ files, viewer: given, ...props }: Props): ReactNode {
  const { t } = useTranslation();
  const { session } = useRuntime();
  const name = useId();
  const { navigation, address, page } = useHostNavigation(name, props);
  const { viewer, error, retry } = useHostViewer(given);
  const unsaved = useUnsavedForms(name, props.onUnsavedChange);
  const owner = ownerOf(useStore(session));
  const isExpired = useStore(session.expired);

  function draw(): ReactNode {
    if (page === undefined) return <NotFound />;
    if (!viewer) return error ? <ErrorState error={error} retry={retry} /> : <LoadingState />;
    return (
      <ViewerContext value={viewer}>
        <PageById id={page} files={files} />
      </ViewerContext>
    );
  }

  return (
    <NavigationContext value={navigation}>
      <UnsavedContext value={unsaved}>
        <PageFrame key={JSON.stringify([owner, pathOf(address)])}>
          {isExpired && <Notice tone="warning">{t('call.signedOut')}</Notice>}
          {draw()}
        </PageFrame>
      </UnsavedContext>
    </NavigationContext>
  );
}

/** Puts the page's forms under the leave guard, and tells the host when there is something to lose. */
function useUnsavedForms(name: string, onChange: Props['onUnsavedChange']): Unsaved {
  const holder = useHolder(name, neverSurvives);
  const latest = useLatest(onChange);
  return useMemo(() => {
    const changed = new Set<string>();
    return {
      mark(owner, hasChanges) {
        const had = changed.size > 0;
        holder.mark(owner, hasChanges);
        changed[hasChanges ? 'add' : 'delete'](owner);
        if (had !== changed.size > 0) latest()?.(!had);
      },
    };
  }, [holder, latest]);
}
