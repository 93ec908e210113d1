import type { MenuItemSource } from '../../../../generators/language/menu.ts';
import { contentsOf, type Edit, type MenuEdit } from '../Edit.ts';

/** The ID of the menu's top level. */
export const TOP = '';

/** One item of the menu, with its edit worked in. */
export interface MenuNode {
  id: string;
  parent: string;
  /** Without its children. */
  item: MenuItemSource;
  isGroup: boolean;
  /** How the files have it. An added item has none. */
  original?: { parent: string; item: MenuItemSource };
  edit?: MenuEdit;
  children: MenuNode[];
}

/** The default menu with its edits. An item that no order names, such as a new default, goes last. */
export function arrangeMenu(defaults: MenuItemSource[], edits: readonly Edit[]): MenuNode[] {
  const nodes = new Map<string, MenuNode>();
  addDefaults(nodes, defaults, TOP);

  for (const [id, edit] of contentsOf(edits, 'menuItem')) {
    const isGroup = (edit.set.page ?? edit.set.link ?? edit.set.iframe) === undefined;
    const added = edit.isAdded ? { id, parent: TOP, item: {}, isGroup, children: [] } : undefined;
    const node = nodes.get(id) ?? added;
    if (!node) continue;
    const kept = Object.entries(node.item).filter(([name]) => !edit.unset.includes(name));
    const item = { ...Object.fromEntries(kept), ...edit.set };
    nodes.set(id, { ...node, item, edit, parent: edit.parent ?? node.parent });
  }

  const top: MenuNode[] = [];
  for (const node of nodes.values()) {
    // An upgrade may have taken its group away, or put that group inside it.
    if (!nodes.get(node.parent)?.isGroup || isInside(nodes, node.parent, node.id))
      node.parent = TOP;
    (nodes.get(node.parent)?.children ?? top).push(node);
  }
  for (const [parent, order] of contentsOf(edits, 'menuOrder')) {
    const rank = ({ id }: MenuNode): number =>
      order.includes(id) ? order.indexOf(id) : order.length;
    (parent === TOP ? top : nodes.get(parent)?.children)?.sort((a, b) => rank(a) - rank(b));
  }
  return top;
}

/** A default is known by its route, or else by its address or title. */
function addDefaults(nodes: Map<string, MenuNode>, items: MenuItemSource[], parent: string): void {
  for (const { children, ...item } of items) {
    let id = item.path ?? item.link ?? item.title ?? 'item';
    while (nodes.has(id)) id += '+';
    const isGroup = children !== undefined;
    nodes.set(id, { id, parent, item, isGroup, original: { parent, item }, children: [] });
    addDefaults(nodes, children ?? [], id);
  }
}

/** Whether the item `id` is `outer`, or stands anywhere below it. */
export function isInside(nodes: ReadonlyMap<string, MenuNode>, id: string, outer: string): boolean {
  const above = new Set([id]);
  for (const one of above) above.add(nodes.get(one)?.parent ?? TOP);
  return above.has(outer);
}
