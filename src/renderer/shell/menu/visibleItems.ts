import type { MenuItem } from '../../../contract/page/menu.ts';
import { isRouted } from '../routing/routes.ts';

/** The address as a URL, if it is one on the web. A menu must not be a way to run `javascript:`. */
export function webUrl(address: string): URL | undefined {
  try {
    const url = new URL(address);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Whether choosing an item leads somewhere. A route with parameters cannot be chosen as it is. */
export function isChoosable(item: MenuItem): boolean {
  if (item.meta.type === 'link') return item.path.startsWith('/') || !!webUrl(item.path);
  return isRouted(item) && !/\/[:*]/.test(item.path);
}

/** The menu as it is drawn: no hidden items, and no groups with nothing to choose in them. */
export function visibleItems(menu: readonly MenuItem[]): MenuItem[] {
  return menu.flatMap((item) => {
    if (item.meta.hidden) return [];
    const children = visibleItems(item.children ?? []);
    return isChoosable(item) || children.length > 0 ? [{ ...item, children }] : [];
  });
}

export interface Choice {
  item: MenuItem;
  parents: MenuItem[];
}

/** Everything that the menu offers, in its order. */
export function choicesOf(menu: readonly MenuItem[], parents: MenuItem[] = []): Choice[] {
  return visibleItems(menu).flatMap((item) => [
    ...(isChoosable(item) ? [{ item, parents }] : []),
    ...choicesOf(item.children ?? [], [...parents, item]),
  ]);
}
