import type { FastifyInstance } from 'fastify';
import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { siteFile } from '../../../generators/compile/siteFile.ts';
import { formatProblem } from '../../../generators/source/Problem.ts';
import type { Platform } from '../Platform.ts';
import { addSite } from '../site/addSite.ts';
import { followProject } from '../site/followProject.ts';

/**
 * Serves the application and its pages, and gives the function that stops watching them. A page
 * with a problem is reported and left out, so that it does not take the others down.
 */
export async function serveSite(
  app: FastifyInstance,
  platform: Platform,
  first: CompiledProject,
  watch = false,
): Promise<() => void> {
  let current = first;
  function show(compiled: CompiledProject): void {
    current = compiled;
    platform.update(compiled);
    for (const problem of compiled.problems) app.log.warn(formatProblem(problem));
  }

  show(first);
  await addSite(app, (name) => siteFile(current, name, platform.features));
  if (!watch) return () => undefined;
  return followProject(first.project.dir, first.project.contract, {
    onChange: show,
    onError: (err) => app.log.error({ err }, 'the project could not be read'),
  });
}
