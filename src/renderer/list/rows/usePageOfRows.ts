import { useEffect, useEffectEvent, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { readPath } from '../../../contract/json.ts';
import type { ListBlock } from '../../../contract/page/block.ts';
import type { Column } from '../../../contract/page/display.ts';
import type { ListStyle } from '../../../contract/wire/profile.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import type { ListControl } from '../state/useListState.ts';
import { isSequential } from './loadPage.ts';
import { sortRows } from './sortRows.ts';
import { toNodes, type RowNode } from './toNodes.ts';
import type { RowsQuery } from './useRows.ts';

export interface PageOfRows {
  /** The rows on screen. */
  nodes: RowNode[];
  /** Every row that the browser holds: all that match, if the API does not page. */
  held: RowNode[];
  page: number;
  total?: number;
  /** Known only where a page can be asked for by its number. */
  pageCount?: number;
  /** How many rows come before this page, if that is known. */
  skipped?: number;
  hasNext: boolean;
}

/** The rows to draw. Where the API neither pages nor sorts, this does. */
export function usePageOfRows(
  block: ListBlock,
  { paging, sorting }: ListStyle,
  columns: Column[],
  { loaded, isFetching }: RowsQuery,
  { state, dispatch }: ListControl,
): PageOfRows {
  const scope = useScope();
  const { language } = useTranslation().i18n;
  const isLocal = paging.by === 'none';
  const { key, descending = false } = (isLocal && !sorting && state.sort) || {};
  const rows = loaded?.rows;

  const held = useMemo(() => {
    const column = columns.find(({ sortKey }) => sortKey === key);
    const valueOf = (row: unknown): unknown =>
      column ? evaluate(column.value, { ...scope, row }, column.name) : readPath(row, key ?? '');
    const order = key === undefined ? undefined : sortRows(valueOf, descending, language);
    return toNodes(rows ?? [], block, order);
  }, [rows, block, columns, key, descending, language, scope]);

  const total = loaded?.total;
  const pageSize = isLocal || !loaded ? state.pageSize : loaded.pageSize;
  const isNumbered = !isSequential(paging);
  const pageCount =
    isNumbered && total !== undefined ? Math.max(1, Math.ceil(total / pageSize)) : undefined;
  const page = isLocal ? Math.min(state.page, pageCount ?? 1) : (loaded?.page ?? state.page);
  const skipped = (page - 1) * pageSize;
  const nodes = useMemo(
    () => (isLocal ? held.slice(skipped, skipped + pageSize) : held),
    [isLocal, held, skipped, pageSize],
  );

  const isPastEnd = isLocal && loaded !== undefined && !isFetching && page !== state.page;
  const snapBack = useEffectEvent(() => dispatch({ type: 'page', page }));
  useEffect(() => {
    if (isPastEnd) snapBack();
  }, [isPastEnd]);

  const hasNext = pageCount === undefined ? loaded?.next !== undefined : page < pageCount;
  return {
    nodes,
    held,
    page,
    total,
    pageCount,
    skipped: isNumbered ? skipped : undefined,
    hasNext,
  };
}
