import type { MenuItemSource } from '../../language/menu.ts';
import { humanise } from '../words.ts';
import type { Planner, Screen } from './Planner.ts';
import { fullTitle } from './planScreens.ts';

/** The menu, grouped by tag, or by the path's first step where there are no tags. */
export function planMenu(planner: Planner, screens: readonly Screen[]): MenuItemSource[] {
  const groups = new Map<string, Screen[]>();
  for (const screen of screens) {
    const tag = screen.endpoints.flatMap(({ operation }) => operation.tags)[0];
    const name = humanise(
      (tag ?? screen.steps[0] ?? '').replace(/[-_ ]?(rest[-_ ]?)?(controller|resource)$/i, ''),
    );
    groups.set(name, [...(groups.get(name) ?? []), screen]);
  }

  const isGrouped = (members: Screen[]): boolean => members.length > 1 && groups.size > 1;
  const loose = [...groups.values()].filter((members) => !isGrouped(members)).flat();
  return [...groups].flatMap(([name, members]): MenuItemSource[] => {
    const siblings = isGrouped(members) ? members : loose;
    const items = members.flatMap((screen) => itemsOf(planner, screen, siblings));
    return isGrouped(members)
      ? [{ title: planner.text('titles', name), icon: 'folder', children: items }]
      : items;
  });
}

function itemsOf(planner: Planner, screen: Screen, siblings: readonly Screen[]): MenuItemSource[] {
  const isAmbiguous = siblings.some((other) => other !== screen && other.title === screen.title);
  const title = isAmbiguous ? planner.text('titles', fullTitle(screen)) : undefined;
  return screen.pages.map(({ id, route, source }, index) => {
    if (index > 0) return { path: route, page: id, hidden: true };
    const [block = {}] = source.body;
    const icon = block.form
      ? 'file-edit'
      : block.actions
        ? 'bolt'
        : block.detail
          ? 'info-circle'
          : 'table';
    return { path: route, page: id, title, icon };
  });
}
