import { skipToken, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Input } from '../../data/encodeInput.ts';
import { READS } from '../../data/readQuery.ts';
import type { Position } from '../../list/listRequest.ts';
import { loadRows } from '../../list/loadRows.ts';
import { useOperations } from '../../page/OperationsContext.ts';
import { useRuntime } from '../../runtime/Runtime.ts';

const FIRST: Position = { page: 1 };
const PAGE_SIZE = { paged: 20, whole: 50 };
/** A list that is loaded whole stops here. A longer one needs the `search` widget. */
const MOST_PAGES = 20;

export interface OptionRows {
  rows: unknown[];
  isLoading: boolean;
  error: Error | null;
  hasMore: boolean;
  /** Loads the next page, or again what failed. */
  load: () => void;
}

/**
 * The rows of a list call, a page at a time or all of them. The input is part of the query's key,
 * so a slow answer never lands on a newer search. With no request there are no rows.
 */
export function useOptionRows(
  request: { operation: string; input: Input } | undefined,
  mode: keyof typeof PAGE_SIZE,
): OptionRows {
  const runtime = useRuntime();
  const operationOf = useOperations();
  const { i18n } = useTranslation();
  const operation = request && operationOf(request.operation);
  if (operation?.effect === 'write') throw new Error(`${operation.id} is not a read.`);

  const query = useInfiniteQuery({
    queryKey: [READS, operation?.id, request?.input, i18n.language, 'options', mode],
    queryFn: operation
      ? ({ pageParam, signal }) => {
          const slice = { ...pageParam, pageSize: PAGE_SIZE[mode] };
          return loadRows(runtime, operation, request.input, slice, { signal, quiet: true });
        }
      : skipToken,
    initialPageParam: FIRST,
    getNextPageParam: (last) => last.next,
  });
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = query;

  const pageCount = data?.pages.length ?? 0;
  const goesOn = mode === 'whole' && hasNextPage && !isError && pageCount < MOST_PAGES;
  useEffect(() => {
    if (goesOn && !isFetching) void fetchNextPage();
  }, [goesOn, isFetching, pageCount, fetchNextPage]);

  // Rows that were loaded stay on offer if a later refresh fails.
  const hasFailed = isError && !query.isRefetchError && !isFetching;
  return {
    rows: useMemo(() => data?.pages.flatMap((page) => page.rows) ?? [], [data]),
    isLoading: query.isLoading || query.isFetchingNextPage || goesOn,
    error: hasFailed ? query.error : null,
    hasMore: hasNextPage,
    load: () => void (data ? fetchNextPage({ cancelRefetch: false }) : query.refetch()),
  };
}
