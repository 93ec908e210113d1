import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { readOwn } from '../../../contract/json.ts';
import type { MenuItem } from '../../../contract/page/menu.ts';
import type { Reply } from '../../data/createApi.ts';
import { NO_READ, readQuery } from '../../data/readQuery.ts';
import { useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';

/** Many links share the answer, and one that comes into view need not ask again. */
const FRESH_FOR = 5000;

/**
 * The read behind the badges. Like every read it loads again after a write, but never on a timer,
 * which would keep an idle session alive.
 */
function useBadgesQuery(): UseQueryResult<Reply> {
  const runtime = useRuntime();
  const { operations, profile } = runtime.site;
  const isSignedIn = useStore(runtime.session) !== null;
  const operation = operations[profile.session?.badges?.call ?? ''];
  return useQuery(
    operation && isSignedIn
      ? { ...readQuery(runtime, operation, {}, true), staleTime: FRESH_FOR }
      : NO_READ,
  );
}

/** Gives the function that adds up the badges of some menu items. */
export function useBadges(): (items: readonly MenuItem[]) => number {
  const counts = useRuntime().site.profile.session?.badges?.counts;
  const { data: reply } = useBadgesQuery();
  return (items) =>
    items.reduce((sum, { path }) => {
      const expression = readOwn(counts, path);
      if (!reply || typeof expression !== 'string') return sum;
      const count = evaluate(expression, { data: reply.data }, 'badges');
      return typeof count === 'number' && count > 0 ? sum + count : sum;
    }, 0);
}
