import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import {
  flattenMenu,
  isAllowed,
  type MenuEntry,
  type Viewer,
} from '../../../contract/page/menu.ts';
import type { Fault } from '../overlay/tryEdits.ts';
import { isStudioPage } from '../pages/withPages.ts';

/** Whoever may use a page of the studio must find it in the menu, just as the files have it. */
export function findLockout(files: CompiledProject, edited: CompiledProject): Fault[] {
  return flattenMenu(files.menu)
    .filter(({ page = '' }) => isStudioPage(page))
    .filter((entry) => {
      const viewer = { permissions: entry.permissions ?? [] };
      return leadsTo(files.menu, entry, viewer) && !leadsTo(edited.menu, entry, viewer);
    })
    .map(({ path }) => ({
      file: 'menu',
      line: 0,
      message: `The menu must lead to the studio's page ${path}.`,
      isLockout: true,
    }));
}

function leadsTo(menu: readonly MenuEntry[], target: MenuEntry, viewer: Viewer): boolean {
  return menu.some((entry) => {
    const isOutOfSight = entry.hidden && !target.hidden;
    if (isOutOfSight || entry.feature !== undefined || !isAllowed(entry, viewer)) return false;
    const isTarget = entry.path === target.path && entry.page === target.page;
    return isTarget || leadsTo(entry.children, target, viewer);
  });
}
