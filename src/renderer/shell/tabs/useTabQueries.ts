import { QueryClient } from '@tanstack/react-query';
import { useEffect, useId, useState } from 'react';
import { useRuntime } from '../../runtime/Runtime.ts';

/**
 * A view of the one query cache that marks a tab's reads as its own. Coming back to the tab loads
 * just those again, behind what it shows.
 */
export function useTabQueries(isOpen: boolean): QueryClient {
  const { queries } = useRuntime();
  const tab = useId();
  const [client] = useState(
    () =>
      new QueryClient({
        queryCache: queries.getQueryCache(),
        defaultOptions: { queries: { ...queries.getDefaultOptions().queries, meta: { tab } } },
      }),
  );

  useEffect(() => {
    if (!isOpen) return;
    void client.refetchQueries({
      stale: true,
      fetchStatus: 'idle',
      predicate: ({ observers }) => observers.some(({ options }) => options.meta?.tab === tab),
    });
  }, [client, tab, isOpen]);
  return client;
}
