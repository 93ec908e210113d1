import { useLayoutEffect, useMemo, useState } from 'react';
import { withChanges, type Navigation } from '../page/Navigation.ts';
import type { Holder } from '../runtime/createLeaveGuard.ts';
import { createStore, useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { normalize, pathOf, queryOf, withQuery } from '../shell/routing/address.ts';
import { findRoute, routesOf, toItems } from '../shell/routing/routes.ts';
import type { RattanPageProps } from './RattanPage.tsx';
import { useLatest } from './useLatest.ts';

interface Place {
  navigation: Navigation;
  address: string;
  /** Undefined if the address is no route to a page. */
  page: string | undefined;
}

interface Trail {
  address: string;
  earlier: string[];
}

type Moves = Pick<Navigation, 'go' | 'back' | 'updateQuery' | 'hrefOf'>;

/** Keeps a page's address, which follows `route`. `name` is the page's name with the leave guard. */
export function useHostNavigation(name: string, props: RattanPageProps): Place {
  const { site, leaveGuard } = useRuntime();
  const latest = useLatest(props);
  const given = normalize(props.route);
  const [trail] = useState(() => createStore<Trail>({ address: given, earlier: [] }));
  useLayoutEffect(() => {
    if (trail.get().address !== given) trail.set({ address: given, earlier: [] });
  }, [trail, given]);

  const moves = useMemo<Moves>(() => {
    const isThis = (holder: Holder): boolean => holder.name === name;
    function whenAllowed(leave: () => void): void {
      if (!leaveGuard.hasChanges(isThis)) return leave();
      void leaveGuard.confirm(isThis).then((mayLeave) => mayLeave && leave());
    }
    function go(to: string): void {
      const { onGo } = latest();
      const { address, earlier } = trail.get();
      if (onGo) onGo(normalize(to));
      else trail.set({ address: normalize(to), earlier: [...earlier, address] });
    }
    function back(): void {
      const { onBack, onGo } = latest();
      if (onBack) return onBack();
      if (onGo) return history.back();
      const { earlier } = trail.get();
      trail.set({ address: earlier.at(-1) ?? site.home, earlier: earlier.slice(0, -1) });
    }
    return {
      go: (to) => whenAllowed(() => go(to)),
      back: () => whenAllowed(back),
      hrefOf: (to) => latest().hrefOf?.(to) ?? `#${to}`,
      updateQuery(changes) {
        const { address, earlier } = trail.get();
        const next = withQuery(address, withChanges(queryOf(address), changes));
        if (next === address) return;
        trail.set({ address: next, earlier });
        latest().onQueryChange?.(next);
      },
    };
  }, [name, site, leaveGuard, trail, latest]);

  const { address } = useStore(trail);
  return useMemo(() => {
    const routes = routesOf(toItems([...site.menu, ...site.publicRoutes]));
    const match = findRoute(routes, pathOf(address) === '/' ? site.home : address);
    const item = match?.route.item;
    return {
      navigation: { ...moves, params: match?.params ?? {}, query: queryOf(address) },
      address,
      page: item?.meta.type === 'menu' ? (item.page ?? undefined) : undefined,
    };
  }, [site, moves, address]);
}
