import type { Page } from 'playwright-core';
import { flattenMenu } from '../../../generators/compile/compileMenu.ts';
import type { MenuItem } from '../../../src/contract/page/menu.ts';
import { findBarriers, findOverflow } from './findFaults.ts';
import { moveTo } from './pages.ts';

/** The same on every page, and much to read, so axe sees it only beside the first. */
const MENU = '.rt-menu';

/** The routes that a menu offers. */
export function routesOf(menu: MenuItem[]): string[] {
  return flattenMenu(menu)
    .filter(({ page, meta }) => page && meta.type === 'menu' && !meta.hidden)
    .map(({ path }) => path);
}

/** Opens each route, and gives its sideways scroll and, where `isForAxe`, its serious findings. */
export async function sweep(
  page: Page,
  routes: string[],
  isForAxe: (route: string) => boolean = () => true,
) {
  const faults: string[] = [];
  const first = routes.find(isForAxe);
  for (const route of routes) {
    await moveTo(page, route);
    const found = await findOverflow(page);
    if (isForAxe(route)) found.push(...(await findBarriers(page, route === first ? [] : [MENU])));
    faults.push(...found.map((fault) => `${route}: ${fault}`));
  }
  return faults;
}
