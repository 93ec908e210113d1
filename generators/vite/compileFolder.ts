import { compileProject, type CompiledProject } from '../compile/compileProject.ts';
import { loadProject } from '../project/loadProject.ts';
import { collectProblems, formatProblem, type Problem } from '../source/Problem.ts';

export interface Outcome {
  /** Undefined if the settings or the contract could not be read. */
  compiled: CompiledProject | undefined;
  problems: readonly Problem[];
}

/** Compiles the project in a folder. Every fault of its files is a problem, and none is thrown. */
export async function compileFolder(dir: string): Promise<Outcome> {
  const fatal: Problem[] = [];
  const compiled = await collectProblems(fatal, async () => compileProject(await loadProject(dir)));
  return { compiled, problems: compiled?.problems ?? fatal };
}

export function describeFailure(problems: readonly Problem[]): string {
  return ['The project fails the check.', ...problems.map(formatProblem)].join('\n');
}
