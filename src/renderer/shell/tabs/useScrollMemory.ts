import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { whenPageSettles } from '../pages/whenPageSettles.ts';
import type { Tab } from './tabState.ts';

interface Place {
  address: string;
  top: number;
}

/**
 * Each route's scroll position, for as long as its address stays the same. A page that had to load
 * again, as on a phone, gets it back once it is long enough.
 */
export function useScrollMemory(open: Tab | undefined): void {
  const [places] = useState(() => new Map<string, Place>());
  const recall = useEffectEvent(() => {
    const place = open && places.get(open.path);
    return place && place.address === open.address ? place.top : 0;
  });
  const note = useEffectEvent(() => {
    if (open) places.set(open.path, { address: open.address, top: scrollY });
  });

  useLayoutEffect(() => {
    const top = recall();
    const onScroll = (): void => note();
    scrollTo(0, top);
    const reached = scrollY;
    const stop = whenPageSettles(() => {
      // If she has scrolled meanwhile, that is where she wants to be.
      if (scrollY === reached) scrollTo(0, top);
    });
    addEventListener('scroll', onScroll, { passive: true });
    return () => {
      stop();
      removeEventListener('scroll', onScroll);
    };
  }, [open?.run]);

  // A change of filter or page is no reason to lose the place.
  useLayoutEffect(() => note(), [open?.address]);
}
