import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { withChanges } from '../../page/Navigation.ts';
import { createStore, useStore } from '../../runtime/createStore.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useIsPhone } from '../../ui/useIsPhone.ts';
import type { Access } from '../access/useAccess.ts';
import { isChoosable } from '../menu/visibleItems.ts';
import { queryOf, withQuery } from '../routing/address.ts';
import { resolveHome } from '../routing/resolveHome.ts';
import { findRoute, isLogin, type Route } from '../routing/routes.ts';
import { useShell } from '../Shell.ts';
import type { Desk, RoutedTab } from './Desk.ts';
import { keepTabs, recallTabs } from './keptTabs.ts';
import { close, readdress, restart, visit, type Tab, type TabState } from './tabState.ts';

/** The path of the 404 page's tab. */
const NOWHERE = '';

/** Turns the addresses that she visits into tabs. A phone keeps none but the open one. */
export function useTabs({ menu, routes, isSettled }: Access): Desk {
  const { site, storage, session, leaveGuard } = useRuntime();
  const { router } = useShell();
  const isPhone = useIsPhone();
  const [owner] = useState(() => session.get()?.id);
  const [store] = useState(() => createStore(restore(recallTabs(storage.session, owner), routes)));
  const state = useStore(store);
  const address = useStore(router);

  const pathFor = (to: string): string => findRoute(routes, to)?.route.path ?? NOWHERE;
  const resolve = (to: string): string => resolveHome(to, site.home, routes, isSettled);
  const tabAt = (path: string): Tab | undefined =>
    store.get().tabs.find((tab) => tab.path === path);
  const pinned = routes.filter(
    ({ path, item }) => isChoosable(item) && (item.meta.affix || path === site.home),
  );
  const isPinned = (path: string): boolean => pinned.some((route) => route.path === path);
  const keeps = (path: string): boolean =>
    !isPhone && path !== NOWHERE && !site.publicRoutes.some((entry) => entry.path === path);

  // A visit that changes nothing gives the same state back, so this may run after every render.
  useLayoutEffect(() => {
    // The address is newer than this render, or is about to be replaced.
    if (address !== router.get() || isLogin(site, address)) return;
    if (resolve(address) !== address) return router.replace(resolve(address));
    const hasChanges = (one: string): boolean => leaveGuard.hasChanges(({ name }) => name === one);
    store.set(visit(store.get(), pathFor(address), address, { keeps, isPinned, hasChanges }));
  });
  useEffect(() => keepTabs(storage.session, owner, state.tabs), [storage, owner, state.tabs]);

  const updateQuery = useCallback<Desk['updateQuery']>(
    (path, changes) => {
      const from = store.get().tabs.find((tab) => tab.path === path)?.address;
      if (from === undefined) return;
      const to = withQuery(from, withChanges(queryOf(from), changes));
      if (to === from) return;
      store.set(readdress(store.get(), path, to));
      if (router.get() === from) router.replace(to);
    },
    [store, router],
  );

  const tabs = arrange(state, routes, pinned);
  return {
    menu,
    tabs,
    route: tabs.find(({ isOpen }) => isOpen)?.route,
    addressOf: (path) => tabAt(path)?.address ?? path,
    updateQuery,
    survives(path, target) {
      const to = resolve(target);
      if (isLogin(site, to)) return false;
      if (pathFor(to) === path) return tabAt(path)?.address === to;
      return path !== store.get().open || keeps(path);
    },
    async close(paths) {
      if (!(await leaveGuard.confirm(({ name }) => paths.includes(name)))) return;
      if (paths.includes(store.get().open ?? NOWHERE)) {
        const staying = tabs.filter(({ path }) => !paths.includes(path));
        router.go(staying.sort((a, b) => b.seen - a.seen)[0]?.address ?? site.home);
      }
      store.set(close(store.get(), paths));
    },
    async restart() {
      const mayRestart = await leaveGuard.confirm(({ name }) => name === store.get().open);
      if (mayRestart) store.set(restart(store.get()));
    },
  };
}

function restore(addresses: string[], routes: Route[]): TabState {
  const tabs = new Map<string, Tab>();
  for (const address of addresses) {
    const path = findRoute(routes, address)?.route.path;
    if (path !== undefined) tabs.set(path, { path, address, seen: 0 });
  }
  return { tabs: [...tabs.values()], visits: 0 };
}

/** Pinned routes have a tab even before their first visit. A route that is gone has none. */
function arrange({ tabs, open }: TabState, routes: Route[], pinned: Route[]): RoutedTab[] {
  const first = pinned.map(
    ({ path }) => tabs.find((tab) => tab.path === path) ?? { path, address: path, seen: 0 },
  );
  return [...new Set([...first, ...tabs])]
    .map((tab) => ({
      ...tab,
      route: routes.find(({ path }) => path === tab.path),
      isPinned: first.includes(tab),
      isOpen: tab.path === open,
    }))
    .filter(({ route, isOpen }) => route !== undefined || isOpen);
}
