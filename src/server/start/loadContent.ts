import {
  compileProject,
  type CompiledProject,
} from '../../../generators/compile/compileProject.ts';
import { loadProject } from '../../../generators/project/loadProject.ts';
import { ProblemError } from '../../../generators/source/Problem.ts';

/** Compiles the project in a folder for serving. Throws a `ProblemError` if its contract is faulty. */
export async function loadContent(folder: string): Promise<CompiledProject> {
  const project = await loadProject(folder);
  const content = compileProject(project);
  // A faulty page is only left out. A faulty contract would mean rules that are not enforced.
  const contractFiles = project.contract.sources.map(({ file }) => file);
  const faults = content.problems.filter(({ file }) => contractFiles.includes(file));
  if (faults.length > 0) throw new ProblemError(faults);
  return content;
}
