import { use, useEffect } from 'react';
import { preload } from '../../page/onDemand.ts';
import { TallyContext } from '../../page/PageState.ts';

const QUIET_FOR = 1500;

/** Fetches an on-demand component once the page has been ready for a while and is idle. */
export function usePrefetch(component: object): void {
  const tally = use(TallyContext);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const fetchCode = (): void => void preload(component);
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
  }, [tally, component]);
}
