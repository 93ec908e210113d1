import { isDeepStrictEqual } from 'node:util';
import { readOwn } from '../../src/contract/json.ts';
import { flattenMenu } from '../../src/contract/page/menu.ts';
import type { Project } from '../project/Project.ts';

/**
 * Whether everything that a page can name in `before` is in `after` and means the same there. Then
 * a sound page whose own file is unchanged compiles to what it did.
 */
export function onlyAdds(before: Project, after: Project): boolean {
  const parts = ['contract', 'settings', 'forms', 'reports', 'locales'] as const;
  const routes = paramsByRoute(after);
  return (
    parts.every((part) => before[part] === after[part]) &&
    !changesSharedPage(before, after) &&
    Object.entries(before.dictionaries).every(([name, options]) =>
      isDeepStrictEqual(options, after.dictionaries[name]),
    ) &&
    Object.entries(before.texts).every(([language, texts]) =>
      Object.entries(texts).every(([key, text]) => after.texts[language]?.[key] === text),
    ) &&
    [...paramsByRoute(before)].every(
      ([path, params]) => routes.has(path) && isDeepStrictEqual(params, routes.get(path)),
    )
  );
}

/** A page that a dialog names is compiled into the dialog's page. A false yes only costs time. */
function changesSharedPage(before: Project, after: Project): boolean {
  const all = JSON.stringify([...before.pages.values()].map((file) => file?.value));
  return [...before.pages].some(
    ([id, file]) => after.pages.get(id) !== file && all.includes(`"page":${JSON.stringify(id)}`),
  );
}

function paramsByRoute({ menu, pages }: Project): Map<string | undefined, unknown> {
  const items = flattenMenu([...(menu.public ?? []), ...menu.menu]).filter(({ path }) => path);
  return new Map(
    items.map(({ path, page = '' }) => [path, readOwn(pages.get(page)?.value, 'params')]),
  );
}
