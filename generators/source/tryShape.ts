import type { Languages } from '../language/languages.ts';
import { checkShape } from './checkShape.ts';
import { ProblemError, type Problem } from './Problem.ts';
import type { SourceFile } from './SourceFile.ts';

/** A file's content, if it fits its schema. If not, what is wrong joins `problems`. */
export function tryShape<Kind extends keyof Languages>(
  kind: Kind,
  file: SourceFile | undefined,
  problems: Problem[] = [],
): Languages[Kind] | undefined {
  try {
    return file && checkShape(kind, file);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
