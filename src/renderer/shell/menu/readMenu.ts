import { isList, isRecord, readOwn } from '../../../contract/json.ts';
import type { MenuItem } from '../../../contract/page/menu.ts';

export interface ServerMenu {
  menu: MenuItem[];
  permissions: string[];
}

const MOST_LEVELS = 8;

/** Reads a menu call's answer, from any server. What is left out gets its default. */
export function readMenu(answer: unknown): ServerMenu | undefined {
  const menu = readOwn(answer, 'menu');
  const permissions = readOwn(answer, 'permissions');
  if (!isList(menu)) return undefined;
  return {
    menu: readItems(menu, 1),
    permissions: isList(permissions) ? permissions.map(String) : [],
  };
}

function readItems(items: unknown, level: number): MenuItem[] {
  if (!isList(items) || level > MOST_LEVELS) return [];
  return items.filter(isRecord).map((item) => {
    const meta = isRecord(item.meta) ? item.meta : {};
    const path = textOf(item.path) ?? '';
    const name = textOf(item.name) ?? path;
    return {
      name,
      path,
      page: textOf(item.page),
      children: readItems(item.children, level + 1),
      meta: {
        title: textOf(meta.title) ?? name,
        titleKey: textOf(meta.titleKey),
        icon: textOf(meta.icon),
        type: meta.type === 'link' || meta.type === 'iframe' ? meta.type : 'menu',
        hidden: meta.hidden === true,
        affix: meta.affix === true,
        bar: meta.bar === true,
      },
    };
  });
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
