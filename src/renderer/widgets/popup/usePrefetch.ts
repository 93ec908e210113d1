import { use, useEffect } from 'react';
import { TallyContext } from '../../page/PageState.ts';

const QUIET_FOR = 1500;

/** Fetches code that may be wanted soon, once the page has been ready for a while and is idle. */
export function usePrefetch(load: () => Promise<unknown>): void {
  const tally = use(TallyContext);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    // If this fails, the first use asks again and shows its own error.
    const fetchCode = (): void => void load().catch(() => undefined);
    function wait(): void {
      clearTimeout(timer);
      if (tally && tally.get().loading > 0) return;
      timer = setTimeout(() => {
        if (typeof requestIdleCallback === 'function') requestIdleCallback(fetchCode);
        else fetchCode();
      }, QUIET_FOR);
    }
    wait();
    const unsubscribe = tally?.subscribe(wait);
    return () => {
      clearTimeout(timer);
      unsubscribe?.();
    };
  }, [tally, load]);
}
