import {
  recompileProject,
  type CompiledProject,
} from '../../../../generators/compile/compileProject.ts';
import type { Problem } from '../../../../generators/source/Problem.ts';
import { contentsOf, keyOf, type Edit } from '../Edit.ts';
import { withDictionaries } from '../dictionaries/withDictionaries.ts';
import { findLockout } from '../menu/findLockout.ts';
import { withMenu } from '../menu/withMenu.ts';
import { storedFile, withPages } from '../pages/withPages.ts';

/** A problem that the files alone do not have. */
export interface Fault extends Problem {
  /** The edit in which it shows, if it shows in one. */
  key?: string | undefined;
  isLockout?: boolean;
}

export interface Trial {
  compiled: CompiledProject;
  faults: Fault[];
}

const nameOf = ({ file, message }: Problem): string => `${file}\n${message}`;

/** Compiles the files with some edits on top of them. */
export function tryEdits(files: CompiledProject, edits: readonly Edit[]): Trial {
  if (edits.length === 0) return { compiled: files, faults: [] };
  try {
    return compileEdits(files, edits);
  } catch (error) {
    // Whatever is stored, the server must start, or nobody could mend it.
    return { compiled: files, faults: [{ file: 'studio', line: 0, message: String(error) }] };
  }
}

function compileEdits(files: CompiledProject, edits: readonly Edit[]): Trial {
  const pages = contentsOf(edits, 'page');
  const { project, itemAt } = withMenu(withPages(withDictionaries(files, edits), pages), edits);
  const compiled = recompileProject(files, project);

  const pageKeys = new Map(
    [...pages.keys()].map((name) => [storedFile(name), keyOf({ kind: 'page', name })]),
  );
  const known = new Set(files.problems.map(nameOf));
  const faults = compiled.problems
    .filter((problem) => !known.has(nameOf(problem)))
    .map((problem) => ({ ...problem, key: pageKeys.get(problem.file) ?? itemAt(problem) }));
  return { compiled, faults: faults.length > 0 ? faults : findLockout(files, compiled) };
}
