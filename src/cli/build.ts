import { existsSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../../generators/packageRoot.ts';
import { ProblemError } from '../../generators/source/Problem.ts';
import { CONFIG_FILE } from '../contract/page/site.ts';
import { StartError } from '../server/StartError.ts';

export const build = new Command('build')
  .description('Write a project as a static site, for any web server.')
  .argument('[dir]', 'the folder of rattan.yaml', '.')
  .requiredOption('--out <dir>', 'the site’s folder: new, empty, or that of an earlier build')
  .action(run);

async function run(dir: string, { out }: { out: string }): Promise<void> {
  const { loadProject } = await import('../../generators/project/loadProject.ts');
  const { compileProject } = await import('../../generators/compile/compileProject.ts');
  const { staticFiles } = await import('../../generators/site/staticFiles.ts');
  const { writeSite } = await import('../../generators/site/writeSite.ts');

  const compiled = compileProject(await loadProject(dir));
  if (compiled.problems.length > 0) {
    const { message } = new ProblemError(compiled.problems);
    throw new StartError(`${message}\nThe project fails the check, so nothing was written.`);
  }
  const app = path.join(packageRoot, 'dist/app');
  if (!existsSync(path.join(app, 'index.html'))) {
    throw new StartError('The application is not built. Run `npm run build`.');
  }

  const { keptConfig } = writeSite(out, staticFiles(compiled, app));
  const config = path.join(out, CONFIG_FILE);
  const { size } = compiled.pages;
  console.log(`Wrote ${size} ${size === 1 ? 'page' : 'pages'} to ${out}.`);
  console.log(keptConfig ? `Kept your edits to ${config}.` : `The API’s URL is set in ${config}.`);
}
