import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { whenPageSettles } from '../pages/whenPageSettles.ts';
import { useShell } from '../Shell.ts';
import type { Tab } from './tabState.ts';

interface Place extends Pick<Tab, 'address' | 'run'> {
  top: number;
}

/**
 * Keeps each tab's scroll position. A page that she goes back to and that has to load again, as on
 * a phone, gets its position back once it is long enough.
 */
export function useScrollMemory(open: Tab | undefined): void {
  const { router } = useShell();
  const [places] = useState(() => new Map<string, Place>());
  const recall = useEffectEvent(() => {
    const place = open && places.get(open.path);
    if (!place) return 0;
    const isSame = place.run === open.run || (router.isRevisit() && place.address === open.address);
    return isSame ? place.top : 0;
  });
  const note = useEffectEvent(() => {
    if (open) places.set(open.path, { address: open.address, run: open.run, top: scrollY });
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
