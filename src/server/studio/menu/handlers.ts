import { ICONS } from '../../../contract/generated/icons.ts';
import { flattenMenu } from '../../../contract/page/menu.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { Change } from '../Change.ts';
import { readEntryAt, readLatestVersion } from '../entries.ts';
import { titleOfPage } from '../pages/listPages.ts';
import type { MenuNode } from './arrangeMenu.ts';
import { editedMenu, menuRows, titleOfItem } from './menuRows.ts';
import { toMenuEdit } from './toMenuEdit.ts';

function findNode(menu: MenuNode[], id: string): MenuNode {
  return found(flattenMenu(menu).find((node) => node.id === id));
}

export const menuHandlers = {
  async getMenuList(call) {
    const rows = await menuRows(call);
    return { rows, total: rows.length };
  },

  getMenuTerms: (call) => ({
    groups: flattenMenu(editedMenu(call))
      .filter(({ isGroup }) => isGroup)
      .map((node) => ({ value: node.id, label: titleOfItem(call, node) })),
    pages: [...call.publications.live.compiled.pages.keys()]
      .sort()
      .map((id) => ({ value: id, label: titleOfPage(call, id) })),
    permissions: [...call.project.contract.permissions].sort(),
    icons: ICONS,
  }),

  async saveMenuItem(call, form) {
    const change = await Change.begin(call);
    const menu = editedMenu(call);
    if (form.id !== undefined) await readEntryAt(call.db, 'menuItem', form.id, form.revision);
    const node = form.id === undefined ? undefined : findNode(menu, form.id);
    const id = node?.id ?? `item${(await readLatestVersion(call.db)) + 1}`;
    await change.publish('menuItem', id, toMenuEdit(call, menu, form, node));
    return change.finish('menuChanged', id);
  },

  async moveMenuItem(call, { id, direction }) {
    const change = await Change.begin(call);
    const menu = editedMenu(call);
    const { parent } = findNode(menu, id);
    const order = (parent ? findNode(menu, parent).children : menu).map((node) => node.id);
    const from = order.indexOf(id);
    const to = Math.max(0, from + (direction === 'up' ? -1 : 1));
    await change.publish('menuOrder', parent, order.toSpliced(from, 1).toSpliced(to, 0, id));
    return change.finish('menuChanged', id);
  },

  async deleteMenuItem(call, { id, revision }) {
    const change = await Change.begin(call);
    await readEntryAt(call.db, 'menuItem', id, revision);
    const { original, children } = findNode(editedMenu(call), id);
    if (original) throw Refusal.of('errors.originalData');
    if (children.length > 0) throw Refusal.of('errors.notEmpty');
    await change.publish('menuItem', id, null);
    return change.finish('menuChanged', id);
  },

  async resetMenu(call, { id, revision }) {
    const change = await Change.begin(call);
    if (id !== undefined) {
      await readEntryAt(call.db, 'menuItem', id, revision);
      found(findNode(editedMenu(call), id).original);
      await change.publish('menuItem', id, null);
    } else {
      for (const { kind, name } of call.publications.edits) {
        if (kind === 'menuItem' || kind === 'menuOrder') await change.publish(kind, name, null);
      }
    }
    return change.finish('menuReset', id ?? 'menu');
  },
} satisfies Partial<Handlers>;
