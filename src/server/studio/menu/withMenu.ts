import type { MenuItemSource } from '../../../../generators/language/menu.ts';
import type { Project } from '../../../../generators/project/Project.ts';
import type { Problem } from '../../../../generators/source/Problem.ts';
import { SourceFile } from '../../../../generators/source/SourceFile.ts';
import type { Path } from '../../../contract/json.ts';
import { keyOf, type Edit, type Labels } from '../Edit.ts';
import { storedKey, withTexts } from '../overlay/withTexts.ts';
import { arrangeMenu, type MenuNode } from './arrangeMenu.ts';

interface Overlaid {
  project: Project;
  /** The key of the item that a problem is about, if it is about the menu. */
  itemAt: (problem: Problem) => string | undefined;
}

/** A project with the edits to its menu. Its public routes, the login among them, take none. */
export function withMenu(project: Project, edits: readonly Edit[]): Overlaid {
  const titles: [string, Labels][] = [];
  const places: { key: string; path: Path }[] = [];

  function toItems(nodes: MenuNode[], above: Path): MenuItemSource[] {
    return nodes.map(({ id: name, item, edit, isGroup, children }, index) => {
      const path = [...above, index];
      const title = storedKey({ kind: 'menuItem', name });
      places.push({ key: keyOf({ kind: 'menuItem', name }), path });
      if (edit?.titles) titles.push([title, edit.titles]);
      return {
        ...item,
        ...(edit?.titles && { title }),
        ...(isGroup && { children: toItems(children, [...path, 'children']) }),
      };
    });
  }

  const menu = { ...project.menu, menu: toItems(arrangeMenu(project.menu.menu, edits), ['menu']) };
  // With one value on each line, a problem's line tells its item.
  const { file } = project.sources.menu ?? project.sources.settings;
  const source = new SourceFile(file, JSON.stringify(menu, null, 1));
  return {
    project: withTexts({ ...project, menu, sources: { ...project.sources, menu: source } }, titles),
    itemAt: (problem) =>
      problem.file === file
        ? places.findLast(({ path }) => source.lineOf(path) <= problem.line)?.key
        : undefined,
  };
}
