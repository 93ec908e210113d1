import type { DictionariesSource } from './dictionaries.ts';
import type { MenuSource } from './menu.ts';
import type { PageSource } from './page.ts';
import type { ProjectSource } from './project.ts';
import type { ReportSource } from './report.ts';

/** Each kind of file in a project. `npm run generate` writes `schemas/<kind>.schema.json` from it. */
export interface Languages {
  page: PageSource;
  report: ReportSource;
  project: ProjectSource;
  menu: MenuSource;
  dictionaries: DictionariesSource;
}
