import { isChoosable } from '../menu/visibleItems.ts';
import { pathOf } from './address.ts';
import { findRoute, type Route } from './routes.ts';

/**
 * Where an address really leads. `/` is the home route, unless a page has it. Once it is certain
 * that her menu lacks the home route, her first page stands in for it.
 */
export function resolveHome(
  address: string,
  home: string,
  routes: readonly Route[],
  isCertain: boolean,
): string {
  if (![home, '/'].includes(pathOf(address)) || findRoute(routes, address)) return address;
  if (findRoute(routes, home)) return home;
  const first = routes.find(({ item }) => isChoosable(item) && !item.meta.hidden);
  return isCertain && first ? first.path : address;
}
