import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { describeError } from '../ui/describeError.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Cards } from './cards/Cards.tsx';
import { NoRows, WaitingForFilters } from './NoRows.tsx';
import { Pager } from './Pager.tsx';
import { Table } from './table/Table.tsx';
import { useIsTable } from './useIsTable.ts';
import type { List } from './useList.ts';

/** A list's rows with their pager, or whatever stands in for them. */
export function ListBody({ list }: { list: List }): ReactNode {
  const { t } = useTranslation();
  const isTable = useIsTable(list.block);
  const top = useRef<HTMLDivElement>(null);
  const { loaded, error, isOutdated, refresh } = list.query;

  if (list.filters.isAtFault) return <WaitingForFilters />;
  if (!loaded) return error ? <ErrorState error={error} retry={refresh} /> : <LoadingState />;

  function turnTo(page: number): void {
    list.dispatch({ type: 'page', page });
    // The pager is below the rows, and the new page is read from its top.
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  }

  const rows = isTable ? <Table list={list} /> : <Cards list={list} />;
  return (
    <>
      {error && (
        <Notice tone="danger">
          {t('list.refreshFailed', { reason: describeError(error, t) })}{' '}
          <Button inline label={t('ui.retry')} onClick={refresh} />
        </Notice>
      )}
      <div ref={top} className="rt-list-rows" aria-busy={isOutdated}>
        {list.grid.lines.length > 0 ? rows : isOutdated ? <LoadingState /> : <NoRows list={list} />}
      </div>
      <Pager list={list} turnTo={turnTo} />
    </>
  );
}
