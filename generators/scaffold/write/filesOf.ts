import { PROJECT_FILE } from '../../project/loadProject.ts';
import type { Plan } from '../plan/planProject.ts';
import { toYaml } from './toYaml.ts';

export const MENU_FILE = 'schemas/menu.yaml';
export const TEXTS_FILE = 'locales/en/texts.json';
export const pageFile = (id: string): string => `schemas/pages/${id}.yaml`;

/** A plan's settings, menu and pages, by their path in the project. */
export function filesOf({ settings, menu, pages }: Plan): Map<string, string> {
  const files = new Map([
    [PROJECT_FILE, toYaml(settings, 'schemas/project.schema.json')],
    [MENU_FILE, toYaml(menu, 'menu.schema.json')],
  ]);
  for (const [id, page] of pages) {
    files.set(pageFile(id), toYaml(page, `${'../'.repeat(id.split('/').length)}page.schema.json`));
  }
  return files;
}

/** Texts as a locale file: grouped by the first word of their key, and sorted. */
export function textsFile(texts: ReadonlyMap<string, string>): string {
  const groups = new Map<string, [string, string][]>();
  for (const [key, text] of [...texts].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const group = key.slice(0, key.indexOf('.'));
    const entries = groups.get(group) ?? [];
    entries.push([key.slice(group.length + 1), text]);
    groups.set(group, entries);
  }
  const nested = [...groups].map(
    ([group, entries]) => [group, Object.fromEntries(entries)] as const,
  );
  return `${JSON.stringify(Object.fromEntries(nested), null, 2)}\n`;
}
