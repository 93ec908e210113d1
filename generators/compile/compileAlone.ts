import type { Page } from '../../src/contract/page/page.ts';
import type { PageSource } from '../language/page.ts';
import type { Project } from '../project/Project.ts';
import { checkShape } from '../source/checkShape.ts';
import { ProblemError, type Problem } from '../source/Problem.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import { Assets } from './Assets.ts';
import { flattenMenu } from './compileMenu.ts';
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
      path ? [[path, shapeOf(project.pages.get(page), [])] as const] : [],
    ),
  );
  const { profile } = compiled.site;
  const reports = new Map(compiled.reports);
  return { project, profile, routes, reports, assets: new Assets(), problems: [] };
}

/** Compiles one page and no other. Its problems and validators go into the compilation. */
export function compileAlone(compilation: Compilation, id: string): Page | undefined {
  const file = compilation.project.pages.get(id);
  const source = shapeOf(file, compilation.problems);
  return file && source && compilePage(compilation, id, file, source);
}

function shapeOf(file: SourceFile | undefined, problems: Problem[]): PageSource | undefined {
  try {
    return file && checkShape('page', file);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
