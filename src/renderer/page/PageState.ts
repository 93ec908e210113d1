import { createContext, use, useLayoutEffect, useState } from 'react';
import { createStore, useStore, type Store } from '../runtime/createStore.ts';

export type PageState = 'loading' | 'ready' | 'error';

type Tally = Store<Record<Exclude<PageState, 'ready'>, number>>;

export const TallyContext = createContext<Tally | undefined>(undefined);

/** Counts this component towards its page's `data-page-state`. */
export function useReportState(state: PageState): void {
  const tally = use(TallyContext);
  useLayoutEffect(() => {
    if (!tally || state === 'ready') return undefined;
    const add = (change: number): void =>
      tally.set({ ...tally.get(), [state]: tally.get()[state] + change });
    add(1);
    return () => add(-1);
  }, [tally, state]);
}

/** A page is loading while any part of it is, and after that in error if any part is. */
export function usePageState(): { state: PageState; tally: Tally } {
  // The page itself counts as loading until its parts have had their say.
  const [tally] = useState<Tally>(() => createStore({ loading: 0, error: 0 }));
  const [started] = useState(() => createStore(false));
  useLayoutEffect(() => started.set(true), [started]);

  const { loading, error } = useStore(tally);
  if (!useStore(started) || loading > 0) return { state: 'loading', tally };
  return { state: error > 0 ? 'error' : 'ready', tally };
}
