import { use, useEffect } from 'react';
import { preload } from '../../page/onDemand.ts';
import { TallyContext } from '../../page/PageState.ts';
import { whenIdle } from '../../runtime/whenIdle.ts';

const QUIET_FOR = 1500;

/** Fetches an on-demand component once the page has been ready for a while and is idle. */
export function usePrefetch(component: object): void {
  const tally = use(TallyContext);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    function wait(): void {
      cancel?.();
      if (tally && tally.get().loading > 0) return;
      cancel = whenIdle(() => void preload(component), QUIET_FOR);
    }
    wait();
    const unsubscribe = tally?.subscribe(wait);
    return () => {
      cancel?.();
      unsubscribe?.();
    };
  }, [tally, component]);
}
