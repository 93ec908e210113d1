import type { MenuItemSource } from '../../../../generators/language/menu.ts';
import { isTurnedOn } from '../../../contract/page/menu.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import { readEntries } from '../entries.ts';
import { labelIn } from '../overlay/withTexts.ts';
import { titleOfPage } from '../pages/listPages.ts';
import { stateOf } from '../stateOf.ts';
import { arrangeMenu, type MenuNode } from './arrangeMenu.ts';

/** The menu with every edit, those that no longer fit too, without the features that are off. */
export function editedMenu({ publications, features }: Call): MenuNode[] {
  const offered = (nodes: MenuNode[]): MenuNode[] =>
    nodes
      .filter(({ item }) => isTurnedOn(item, features))
      .map((node) => ({ ...node, children: offered(node.children) }));
  return offered(arrangeMenu(publications.files.project.menu.menu, publications.edits));
}

export function kindOf({ page, link, iframe }: MenuItemSource): Model<'MenuKind'> {
  if (page !== undefined) return 'page';
  if (link !== undefined) return 'link';
  return iframe === undefined ? 'group' : 'iframe';
}

export function titleOfItem(call: Call, { item, edit }: MenuNode): string {
  if (edit?.titles) return labelIn(edit.titles, call.language);
  return item.title === undefined ? titleOfPage(call, item.page ?? '') : call.translate(item.title);
}

export async function menuRows(call: Call): Promise<Model<'MenuRow'>[]> {
  const entries = await readEntries(call.db, 'menuItem');
  const toRows = (nodes: MenuNode[]): Model<'MenuRow'>[] =>
    nodes.map((node, index) => {
      const { id, item } = node;
      const { page, path, icon, hidden = false, affix = false, bar = false } = item;
      return {
        ...{ id, page, path, icon, hidden, affix, bar },
        ...stateOf(call.publications, 'menuItem', id),
        revision: entries.get(id)?.revision ?? 0,
        kind: kindOf(item),
        parent: node.parent || undefined,
        address: item.link ?? item.iframe,
        title: titleOfItem(call, node),
        titles: node.edit?.titles,
        permissions: [item.permission ?? []].flat(),
        isBuiltIn: node.original !== undefined,
        isFirst: index === 0,
        isLast: index === nodes.length - 1,
        children: toRows(node.children),
      };
    });
  return toRows(editedMenu(call));
}
