import { useQuery } from '@tanstack/react-query';
import { memo, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextKey } from '../../../contract/page/basics.ts';
import { PageBody } from '../../page/PageBody.tsx';
import { Button } from '../../ui/Button.tsx';
import { LoadingState } from '../../ui/LoadingState.tsx';
import type { SiteFiles } from '../site/createSiteFiles.ts';
import { openPage } from '../site/openPage.ts';
import { DeadEnd } from './DeadEnd.tsx';

interface Props {
  id: string;
  files: SiteFiles;
  /** The title that a phone's top bar shows, which the page then need not repeat. */
  shownTitle?: TextKey | undefined;
}

/** Loads a page and draws it. It needs a `PageFrame` and a `Navigation` around it, but no router. */
export const PageById = memo(function PageById({ id, files, shownTitle }: Props): ReactNode {
  const { t } = useTranslation();
  // A page is loaded once for each opening, so a new version never replaces one that is in use.
  const {
    data: page,
    isError,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ['page', id, useId()],
    queryFn: () => openPage(files, id),
    staleTime: Infinity,
    gcTime: 0,
  });

  if (page) {
    const isRepeated = page.title.key === shownTitle && !page.title.values;
    return (
      <div className="rt-stack" data-repeats-title={isRepeated || undefined}>
        <PageBody page={page} />
      </div>
    );
  }
  if (isFetching || (page === undefined && !isError)) return <LoadingState />;
  return (
    <DeadEnd
      icon="directions"
      title={t('shell.routeError')}
      reason={isError ? t('shell.pageFailed') : t('shell.pageMissing')}
      isAlert
    >
      <Button look="primary" icon="refresh" label={t('ui.retry')} onClick={() => void refetch()} />
    </DeadEnd>
  );
});
