import { flattenMenu } from '../../src/contract/page/menu.ts';
import type { Page } from '../../src/contract/page/page.ts';
import type { Project } from '../project/Project.ts';
import { tryShape } from '../source/tryShape.ts';
import { Assets } from './Assets.ts';
import { compilePage } from './compilePage.ts';
import type { CompiledProject } from './compileProject.ts';
import type { Compilation } from './Cursor.ts';

/** A compilation that goes on from a finished one. `project` may differ from it in its pages. */
export function compilationOf(
  compiled: CompiledProject,
  project: Project = compiled.project,
): Compilation {
  const items = flattenMenu([...(project.menu.public ?? []), ...project.menu.menu]);
  const routes = new Map(
    items.flatMap(({ path, page = '' }) =>
      path ? [[path, tryShape('page', project.pages.get(page))] as const] : [],
    ),
  );
  const { profile } = compiled.site;
  const reports = new Map(compiled.reports);
  return { project, profile, routes, reports, assets: new Assets(), problems: [] };
}

/** Compiles one page and no other. Its problems and validators go into the compilation. */
export function compileAlone(compilation: Compilation, id: string): Page | undefined {
  const file = compilation.project.pages.get(id);
  const source = tryShape('page', file, compilation.problems);
  return file && source && compilePage(compilation, id, file, source);
}
