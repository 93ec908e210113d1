import { createContext } from 'react';
import { useProvided } from '../runtime/useProvided.ts';

/**
 * A page's view of the URL. Blocks use this rather than the router, so that a page in a background
 * tab keeps its own address, and a page inside another application needs no router at all.
 */
export interface Navigation {
  /** The route's `:parameters`. */
  params: Readonly<Record<string, string>>;
  query: URLSearchParams;
  /** Sets some of the query, in place. An undefined value removes its key. */
  updateQuery: (changes: Record<string, string | undefined>) => void;
  /** `to` is a route, with any query. */
  go: (to: string) => void;
  back: () => void;
  /** What an `<a>` to a route needs as its `href`. */
  hrefOf: (to: string) => string;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext, 'a NavigationContext');
}

/** A copy of a query with some keys set, and those whose value is undefined removed. */
export function withChanges(
  query: URLSearchParams,
  changes: Record<string, string | undefined>,
): URLSearchParams {
  const changed = new URLSearchParams(query);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) changed.delete(key);
    else changed.set(key, value);
  }
  return changed;
}
