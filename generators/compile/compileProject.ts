import { mapValues } from '../../src/contract/json.ts';
import type { Report } from '../../src/contract/page/block.ts';
import { flattenMenu, type MenuEntry } from '../../src/contract/page/menu.ts';
import type { Page } from '../../src/contract/page/page.ts';
import type { Site } from '../../src/contract/page/site.ts';
import type { Languages } from '../language/languages.ts';
import type { Project } from '../project/Project.ts';
import { sortProblems, type Problem } from '../source/Problem.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import { tryShape } from '../source/tryShape.ts';
import { Assets } from './Assets.ts';
import { checkContract } from './checkContract.ts';
import { checkLocales } from './checkLocales.ts';
import { compileMenu } from './compileMenu.ts';
import { compilePage } from './compilePage.ts';
import { compileReport } from './compileReport.ts';
import { compileSettings } from './compileSettings.ts';
import { Cursor, type Compilation } from './Cursor.ts';
import { onlyAdds } from './onlyAdds.ts';
import { readProfile } from './readProfile.ts';

export interface CompiledProject {
  project: Project;
  site: Site;
  assets: ReadonlyMap<string, string>;
  menu: MenuEntry[];
  /** A page or report with a problem, in itself or in a review or terms that it uses, is left out. */
  pages: ReadonlyMap<string, Page>;
  reports: ReadonlyMap<string, Report>;
  /** Empty when the project passes `rattan check`. */
  problems: Problem[];
  /** Faults in a contract that is someone else's. What they touch is read as "anything". */
  warnings: Problem[];
}

/**
 * Checks a whole project against its contract, and compiles all of it that is sound. With `draft`,
 * texts that do not exist yet are collected rather than reported, and no validator is written.
 */
export function compileProject(project: Project, draft?: Compilation['draft']): CompiledProject {
  return compile(project, draft);
}

/** The same for an edited copy of a compiled project, without the work that the edits leave valid. */
export function recompileProject(earlier: CompiledProject, project: Project): CompiledProject {
  const isOfUse = earlier.problems.length === 0 && onlyAdds(earlier.project, project);
  return compile(project, undefined, isOfUse ? earlier : undefined);
}

function compile(
  project: Project,
  draft: Compilation['draft'],
  earlier?: CompiledProject,
): CompiledProject {
  const { settings, sources, contract } = project;
  const warnings = contract.isOwn ? [] : contract.problems;
  const problems = [
    ...project.problems,
    ...(contract.isOwn ? contract.problems : []),
    ...(earlier ? [] : checkLocales(project)),
  ];
  const pageSources = readAll('page', project.pages, problems);
  const items = flattenMenu([...(project.menu.public ?? []), ...project.menu.menu]);
  const routes = new Map(
    items.flatMap(({ path, page = '' }) =>
      path ? [[path, pageSources.get(page)?.value] as const] : [],
    ),
  );
  const assets = new Assets(earlier?.assets);
  const reports = new Map<string, Report>();
  const compilation: Compilation = {
    project,
    profile: readProfile(settings.profile),
    routes,
    reports,
    assets,
    problems,
    draft,
  };

  if (!earlier) checkContract(Cursor.open(compilation, sources.settings));
  for (const [name, { file, value }] of readAll('report', project.reports, problems)) {
    const before = problems.length;
    const report = compileReport(compilation, name, file, value);
    if (problems.length === before) reports.set(name, report);
  }
  const allPages = new Map<string, Page>();
  const pages = new Map<string, Page>();
  for (const [id, { file, value }] of pageSources) {
    const before = problems.length;
    const kept = earlier?.project.pages.get(id) === file ? earlier.pages.get(id) : undefined;
    const page = kept ?? compilePage(compilation, id, file, value);
    allPages.set(id, page);
    if (problems.length === before) pages.set(id, page);
  }

  const inMenu = Cursor.open(compilation, sources.menu ?? sources.settings);
  const taken = new Set<string>();
  const publicRoutes = compileMenu(inMenu.at('public'), project.menu.public ?? [], allPages, taken);
  const menu = compileMenu(inMenu.at('menu'), project.menu.menu, allPages, taken);

  const fallback = project.texts[project.defaultLanguage];
  const site: Site = {
    ...compileSettings(compilation, menu),
    publicRoutes,
    menu,
    texts: mapValues(project.texts, (texts) =>
      assets.add('json', JSON.stringify({ ...fallback, ...texts })),
    ),
    pages: mapValues(Object.fromEntries(pages), (page, id) => {
      const kept = earlier?.pages.get(id) === page ? earlier.site.pages[id] : undefined;
      return kept ?? assets.add('json', JSON.stringify(page));
    }),
  };
  return {
    project,
    site,
    assets,
    menu,
    pages,
    reports,
    warnings,
    problems: sortProblems(problems),
  };
}

/** Those of the files that fit their schema. */
function readAll<Kind extends 'page' | 'report'>(
  kind: Kind,
  files: Project['pages'],
  problems: Problem[],
): Map<string, { file: SourceFile; value: Languages[Kind] }> {
  const read = new Map<string, { file: SourceFile; value: Languages[Kind] }>();
  for (const [id, file] of files) {
    const value = tryShape(kind, file, problems);
    if (file && value) read.set(id, { file, value });
  }
  return read;
}
