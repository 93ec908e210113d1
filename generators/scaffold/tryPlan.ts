import type { Texts } from '../../src/contract/text/createTranslator.ts';
import { compileProject } from '../compile/compileProject.ts';
import type { Contract } from '../contract/Contract.ts';
import { PROJECT_FILE } from '../project/loadProject.ts';
import type { Project } from '../project/Project.ts';
import { withEffects } from '../project/withEffects.ts';
import type { Problem } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';
import type { Plan } from './plan/planProject.ts';
import { MENU_FILE, pageFile } from './write/filesOf.ts';

export interface Trial {
  /** The labels that the pages need and the plan does not have yet. */
  missingTexts: Set<string>;
  /** Why each operation at fault cannot have its screen, by its ID. */
  faults: Map<string, string>;
}

/** Compiles a plan in memory, as `rattan check` will once it is written. */
export function tryPlan(contract: Contract, plan: Plan, engineTexts: Texts): Trial {
  // As JSON with one value on each line, which is quick to parse and still has lines to blame.
  const sourceOf = (file: string, value: object): SourceFile =>
    new SourceFile(file, JSON.stringify(value, null, 1));
  const pages = new Map([...plan.pages].map(([id, page]) => [id, sourceOf(pageFile(id), page)]));
  const project: Project = {
    ...{ dir: '', settings: plan.settings, menu: plan.menu, defaultLanguage: 'en', pages },
    ...{ dictionaries: {}, locales: {}, reports: new Map(), forms: new Map(), problems: [] },
    contract: withEffects(contract, plan.settings),
    texts: { en: { ...engineTexts, ...Object.fromEntries(plan.texts) } },
    sources: {
      settings: sourceOf(PROJECT_FILE, plan.settings),
      menu: sourceOf(MENU_FILE, plan.menu),
    },
  };

  const missingTexts = new Set<string>();
  const { problems } = compileProject(project, { missingTexts });
  const faults = problems.flatMap((problem) => {
    const page = [...pages.values()].find(({ file }) => file === problem.file);
    const id = page && blame(page, problem);
    return id === undefined ? [] : [[id, problem.message] as const];
  });
  return { missingTexts, faults: new Map(faults) };
}

/** The operation that a problem is about: the nearest that is named above it, else below. */
function blame({ text }: SourceFile, { line }: Problem): string | undefined {
  const named = text
    .split('\n')
    .map((one) => /^ *"(?:call|download|load)": (".*"),?$/.exec(one)?.[1]);
  const nearest = named.slice(0, line).findLast(Boolean) ?? named.slice(line).find(Boolean);
  return nearest === undefined ? undefined : String(JSON.parse(nearest));
}
