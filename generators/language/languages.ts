import type { DictionariesSource } from './dictionaries.ts';
import type { MenuSource } from './menu.ts';
import type { ProjectSource } from './project.ts';

/** Each kind of file in a project. `npm run generate` writes `schemas/<kind>.schema.json` from it. */
export interface Languages {
  project: ProjectSource;
  menu: MenuSource;
  dictionaries: DictionariesSource;
}
