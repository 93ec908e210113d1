import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { Input } from '../../data/encodeInput.ts';
import { READS } from '../../data/readQuery.ts';
import { useReportState } from '../../page/PageState.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { styleOf, type Position } from '../listRequest.ts';
import { loadRows } from '../loadRows.ts';
import type { ListControl } from '../state/useListState.ts';
import type { ListSource } from './ListSource.ts';
import { isSequential, loadNumberedPage, loadSequentialPage } from './loadPage.ts';
import type { LoadAt, LoadedPage } from './loadPage.ts';

export interface RowsQuery {
  /** The latest rows. Those of the page before stay here while the next are on their way. */
  loaded?: LoadedPage & { pageSize: number };
  /** `loaded` answers an earlier question. */
  isOutdated: boolean;
  isFetching: boolean;
  error: Error | null;
  refresh: () => void;
}

/**
 * Loads the rows that a list's state asks for; with no `input`, none. All that decides an answer is
 * in its query key, so a slow answer can never overwrite a newer one.
 */
export function useRows(
  { operation, name, api }: ListSource,
  input: Input | undefined,
  { state, dispatch }: ListControl,
): RowsQuery {
  if (operation.effect !== 'read') throw new Error(`${operation.id} is not a read.`);
  const { translator } = useRuntime();
  const { language } = useTranslation().i18n;
  const [trails] = useState(() => new Map<string, Position[]>());
  const { paging, sorting } = styleOf(operation);
  const isPaged = paging.by !== 'none';
  const page = isPaged ? state.page : 1;
  const order = { pageSize: isPaged ? state.pageSize : 0, sort: sorting && state.sort };

  const query = useQuery({
    queryKey: [READS, 'rows', name, input, order, page, language],
    enabled: input !== undefined,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const load: LoadAt = (at) =>
        loadRows(
          { api, translator },
          operation,
          input ?? {},
          { ...order, ...at },
          { signal, quiet: true },
        );
      const { pageSize } = order;
      if (!isSequential(paging))
        return { ...(await loadNumberedPage(load, page, pageSize)), pageSize };

      const sequence = stringifyJson([name, input, order]);
      const trail = trails.get(sequence) ?? [];
      trails.set(sequence, trail);
      return { ...(await loadSequentialPage(load, page, trail)), pageSize };
    },
  });
  const { isFetching, isPlaceholderData } = query;
  const loaded = input && query.data;

  const reached = isPaged && !isFetching && !isPlaceholderData ? (loaded?.page ?? page) : page;
  const snapBack = useEffectEvent(() => dispatch({ type: 'page', page: reached }));
  useEffect(() => {
    if (reached !== page) snapBack();
  }, [reached, page]);

  const error = input && !isFetching ? query.error : null;
  const isOutdated = loaded !== undefined && isPlaceholderData;
  const isLoading = input && (isFetching || reached !== page);
  useReportState(isLoading ? 'loading' : error ? 'error' : 'ready');
  return { loaded, isOutdated, isFetching, error, refresh: () => input && void query.refetch() };
}
