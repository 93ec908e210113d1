import type { FastifyBaseLogger } from 'fastify';
import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { followProject } from '../../../generators/compile/followProject.ts';
import { formatProblem } from '../../../generators/source/Problem.ts';
import type { Platform } from '../Platform.ts';

/**
 * Logs what is wrong with the platform's pages and, with `watch`, keeps them up with their files.
 * A faulty page is left out and the rest are served. Gives a function that stops it.
 */
export function keepContent(platform: Platform, log: FastifyBaseLogger, watch = false): () => void {
  const report = ({ problems }: CompiledProject): void => {
    for (const problem of problems) log.error(formatProblem(problem));
  };
  report(platform.content);
  platform.publications.onChange(({ misfits }) => {
    for (const [edit, problems] of misfits) {
      const reasons = problems.map(({ message }) => message);
      log.error({ edit, reasons }, 'a published edit no longer fits, and its default is served');
    }
  });
  if (!watch) return () => undefined;

  return followProject(platform.project.dir, platform.project.contract, {
    onChange(content) {
      platform.update(content);
      report(content);
      log.info('pages compiled');
    },
    onError: (err) => log.error({ err }, 'pages not compiled'),
  });
}
