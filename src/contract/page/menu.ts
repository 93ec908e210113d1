import type { TextKey } from './basics.ts';

export type MenuType = 'menu' | 'link' | 'iframe';

/** A menu item as a server sends it. */
export interface MenuItem {
  name: string;
  /** The route. For a `link`, the address that it opens. */
  path: string;
  /** The page that the route shows. For an `iframe`, the address that it frames. */
  page?: string | null;
  children?: MenuItem[];
  meta: {
    title: string;
    /** Preferred to `title`, so that a kept menu follows a change of language. */
    titleKey?: TextKey;
    icon?: string | null;
    type: MenuType;
    /** Has a route, but no entry in the menu. */
    hidden: boolean;
    /** Its tab is always open. */
    affix: boolean;
    /** Has a place in the phone's bottom bar. */
    bar?: boolean;
  };
}

/** A menu item as the project defines it, for every viewer and language. */
export interface MenuEntry {
  name: string;
  path: string;
  page?: string;
  title: TextKey;
  icon?: string;
  type: MenuType;
  hidden: boolean;
  affix: boolean;
  bar: boolean;
  permissions?: string[];
  roles?: string[];
  /** Exists only where the server turns this feature on. */
  feature?: string;
  children: MenuEntry[];
}

export interface Viewer {
  permissions: readonly string[];
  role?: string | undefined;
}

/** An element is for a viewer who has any of its permissions or roles, and for all if it names none. */
export function isAllowed(
  guard: Pick<MenuEntry, 'permissions' | 'roles'>,
  viewer: Viewer,
): boolean {
  const { permissions = [], roles = [] } = guard;
  return (
    permissions.length + roles.length === 0 ||
    permissions.some((permission) => viewer.permissions.includes(permission)) ||
    roles.some((role) => role === viewer.role)
  );
}

/** The menu as one viewer sees it. A group with nothing left in it goes too. */
export function menuFor(
  entries: readonly MenuEntry[],
  viewer: Viewer,
  translate: (key: TextKey) => string,
): MenuItem[] {
  return entries.flatMap((entry): MenuItem[] => {
    if (!isAllowed(entry, viewer)) return [];
    const children = menuFor(entry.children, viewer, translate);
    const { name, path, page, title, icon, type, hidden, affix, bar } = entry;
    if (type === 'menu' && page === undefined && children.length === 0) return [];

    const meta = { title: translate(title), titleKey: title, icon, type, hidden, affix, bar };
    return [{ name, path, page, children, meta }];
  });
}

/** Whether an entry or an operation exists, given the features that are on. */
export function isTurnedOn(
  { feature }: { feature?: string | undefined },
  on: readonly string[],
): boolean {
  return feature === undefined || on.includes(feature);
}

/** Removes the entries of features that are off. */
export function withFeatures(entries: readonly MenuEntry[], on: readonly string[]): MenuEntry[] {
  return entries
    .filter((entry) => isTurnedOn(entry, on))
    .map((entry) => ({ ...entry, children: withFeatures(entry.children, on) }));
}

/** Every item of a menu, at any depth. */
export function flattenMenu<Item extends { children?: Item[] }>(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...flattenMenu(item.children ?? [])]);
}
