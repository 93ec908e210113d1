import type { MenuEntry, MenuItem } from '../../../contract/page/menu.ts';
import type { Site } from '../../../contract/page/site.ts';
import { pathOf } from './address.ts';
import { matchPath } from './matchPath.ts';

export interface Route {
  /** Its pattern, which also names it. */
  path: string;
  item: MenuItem;
  /** The items above it in the menu, outermost first. */
  parents: MenuItem[];
}

export interface Match {
  route: Route;
  params: Record<string, string>;
}

/** Whether an item shows something in the application, unlike a link or a mere group. */
export function isRouted({ page, meta }: MenuItem): boolean {
  return meta.type !== 'link' && typeof page === 'string';
}

/** A menu's routes. Of two items with one path, the first has it. */
export function routesOf(menu: readonly MenuItem[]): Route[] {
  const routes = new Map<string, Route>();
  const add = (item: MenuItem, parents: MenuItem[]): void => {
    const { path, children = [] } = item;
    if (isRouted(item) && !routes.has(path)) routes.set(path, { path, item, parents });
    for (const child of children) add(child, [...parents, item]);
  };
  for (const item of menu) add(item, []);
  return [...routes.values()];
}

/** The route that fits an address best: `/orders/new` rather than `/orders/:id`. */
export function findRoute(routes: readonly Route[], address: string): Match | undefined {
  const path = pathOf(address);
  const looseness = ({ params }: Match): number => Object.keys(params).length;
  return routes
    .flatMap((route) => {
      const params = matchPath(route.path, path);
      return params ? [{ route, params }] : [];
    })
    .sort((one, other) => looseness(one) - looseness(other))[0];
}

export function isLogin({ profile }: Site, address: string): boolean {
  return profile.session !== undefined && !!matchPath(profile.session.login, pathOf(address));
}

export function publicItems({ publicRoutes }: Site): MenuItem[] {
  return toItems(publicRoutes);
}

/** A project's entries as items, whoever they are for. */
export function toItems(entries: readonly MenuEntry[]): MenuItem[] {
  return entries.map(({ name, path, page, children, title, type, hidden, affix }) => ({
    name,
    path,
    page,
    children: toItems(children),
    meta: { title, titleKey: title, type, hidden, affix },
  }));
}
