import type { MenuEntry } from '../../src/contract/page/menu.ts';
import { ownRoute } from '../../src/contract/page/ownRoute.ts';
import type { Page } from '../../src/contract/page/page.ts';
import type { MenuItemSource } from '../language/menu.ts';
import { parametersOf } from './compileGo.ts';
import { compileGuard, compileNames } from './compileGuard.ts';
import { compileKey } from './compileText.ts';
import type { Cursor } from './Cursor.ts';

/** `taken` collects the routes so far, so that none is used twice. */
export function compileMenu(
  cursor: Cursor,
  items: MenuItemSource[],
  pages: ReadonlyMap<string, Page>,
  taken: Set<string>,
): MenuEntry[] {
  return items.flatMap((item, index): MenuEntry | [] => {
    const place = cursor.at(index);
    const page = pages.get(item.page ?? '');
    const { icon, feature, link, iframe, hidden = false, affix = false, bar = false } = item;
    checkTarget(place, item, page);
    if (item.path !== undefined && taken.has(item.path))
      place.at('path').report(`The route ${item.path} is used twice.`);
    if (item.path !== undefined) taken.add(item.path);
    compileNames(place.at('feature'), 'feature', feature, cursor.project.settings.features);

    const own = compileGuard(place, item);
    const { permissions, roles } = (own.permissions ?? own.roles) ? own : (page ?? own);
    const title = titleOf(place, item, page);
    // Without its page, nothing says who may see the item.
    if (item.page !== undefined && !page) return [];
    return {
      name: item.path?.slice(1) || title,
      path: link ?? item.path ?? '',
      page: iframe ?? item.page,
      type: (link && 'link') || (iframe && 'iframe') || 'menu',
      ...{ title, icon, hidden, affix, bar, permissions, roles, feature },
      children: compileMenu(place.at('children'), item.children ?? [], pages, taken),
    };
  });
}

function titleOf(cursor: Cursor, item: MenuItemSource, page: Page | undefined): string {
  if (item.title !== undefined) return compileKey(cursor.at('title'), item.title);
  if (item.page === undefined || page?.title.values) cursor.report('This item needs a "title".');
  return page?.title.key ?? item.page ?? '';
}

function checkTarget(cursor: Cursor, item: MenuItemSource, page: Page | undefined): void {
  const { path, link, iframe } = item;
  const { pages, settings } = cursor.project;
  const targets = [item.page, link, iframe].filter((target) => target !== undefined);
  if (targets.length > 1 || (targets.length === 0 && !item.children)) {
    cursor.report('An item needs one of "page", "link", "iframe" and "children".');
  }
  compileNames(cursor.at('page'), 'page', item.page, pages.keys());

  if ((item.page ?? iframe) !== undefined && !path?.startsWith('/')) {
    cursor.at('path').report('This item needs a "path" that starts with a slash.');
  }
  for (const name of parametersOf(path ?? '').filter(
    (one) => page && !Object.hasOwn(page.params, one),
  )) {
    cursor.at('path').report(`The page does not list "${name}" under its "params".`);
  }

  const address = link ?? iframe;
  if (address === undefined) return;
  // A link may also lead to something on this server, such as its contract.
  if (ownRoute(link)) return;
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    cursor.report(`"${address}" is not an http or https address.`);
  } else if (iframe !== undefined && !settings.trustedOrigins?.includes(new URL(iframe).origin)) {
    cursor
      .at('iframe')
      .report(`List ${new URL(iframe).origin} under "trustedOrigins" in rattan.yaml.`);
  }
}
