import { Command } from 'commander';
import { formatProblem } from '../../generators/source/Problem.ts';

export const check = new Command('check')
  .description('Check a project’s pages, menu and texts against its contract.')
  .argument('[dir]', 'the folder of rattan.yaml', '.')
  .action(run);

async function run(dir: string): Promise<void> {
  const { loadProject } = await import('../../generators/project/loadProject.ts');
  const { compileProject } = await import('../../generators/compile/compileProject.ts');
  const { problems, warnings, project } = compileProject(await loadProject(dir));

  const count = (size: number, noun: string): string => `${size} ${noun}${size === 1 ? '' : 's'}`;
  for (const warning of warnings) console.error(`Warning: ${formatProblem(warning)}`);
  for (const problem of problems) console.log(formatProblem(problem));
  console.log(`Checked ${count(project.pages.size, 'page')}: ${count(problems.length, 'error')}.`);
  if (problems.length > 0) process.exitCode = 1;
}
