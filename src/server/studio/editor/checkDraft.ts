import { compilationOf, compileAlone } from '../../../../generators/compile/compileAlone.ts';
import { sortProblems } from '../../../../generators/source/Problem.ts';
import type { Page } from '../../../contract/page/page.ts';
import type { Model } from '../../operations/Handler.ts';
import type { PageEdit } from '../Edit.ts';
import { storedFile, textPrefixOf, withPages } from '../pages/withPages.ts';
import type { Publications } from '../Publications.ts';
import { mapValues } from '../../../contract/json.ts';

/** An editor has no use for more at once. */
const MOST_PROBLEMS = 100;

interface Checked {
  problems: Model<'PageProblem'>[];
  /** Only if it has no problems. */
  page: Page | undefined;
  /** The validators of its forms. */
  assets: ReadonlyMap<string, string>;
}

/** Checks and compiles one page against the live project, which is not compiled again. */
export function checkDraft({ live, files }: Publications, id: string, draft: PageEdit): Checked {
  const { project: served } = live.compiled;
  // The draft replaces what was published: neither its texts nor its source count any more.
  const texts = mapValues(served.texts, (own) =>
    Object.fromEntries(Object.entries(own).filter(([key]) => !key.startsWith(textPrefixOf(id)))),
  );
  const pages = new Map(served.pages).set(id, files.project.pages.get(id));
  const project = withPages({ ...served, texts, pages, problems: [] }, new Map([[id, draft]]));

  const compilation = compilationOf(live.compiled, project);
  const page = compileAlone(compilation, id);
  const problems = sortProblems([...project.problems, ...compilation.problems])
    .slice(0, MOST_PROBLEMS)
    .map(({ file, line, message }) => ({ line: file === storedFile(id) ? line : 0, message }));
  return { problems, page: problems.length === 0 ? page : undefined, assets: compilation.assets };
}
