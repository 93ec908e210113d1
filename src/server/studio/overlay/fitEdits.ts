import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import type { Problem } from '../../../../generators/source/Problem.ts';
import { keyOf, type Edit } from '../Edit.ts';
import type { Fault, Trial } from './tryEdits.ts';

export interface Fitted {
  compiled: CompiledProject;
  /** The edits that are in it. */
  active: readonly Edit[];
  /** Why each of the others is not, by its key. */
  misfits: ReadonlyMap<string, Problem[]>;
}

type Attempt = (edits: readonly Edit[]) => Trial;

/** Leaves out the edits that no longer pass the check, such as after an upgrade, and no others. */
export function fitEdits(edits: readonly Edit[], attempt: Attempt): Fitted {
  const misfits = new Map<string, Problem[]>();
  for (;;) {
    const active = edits.filter((edit) => !misfits.has(keyOf(edit)));
    const { compiled, faults } = attempt(active);
    if (faults.length === 0) return { compiled, active, misfits };

    const blamed = blame(active, faults, attempt);
    for (const key of blamed) {
      const own = faults.filter((fault) => fault.key === key);
      misfits.set(key, own.length > 0 ? own : faults);
    }
  }
}

/** The keys of at least one active edit. Pages go first, as a menu item may only suffer from one. */
function blame(active: readonly Edit[], faults: Fault[], attempt: Attempt): string[] {
  for (const kind of ['page', 'menuItem']) {
    const keys = active.filter((edit) => edit.kind === kind).map(keyOf);
    const named = keys.filter((key) => faults.some((fault) => fault.key === key));
    if (named.length > 0) return named;
  }
  // The fault shows in a default, such as a link to a page that has lost its parameter.
  const culprit = active.findLast(
    (edit) => attempt(active.filter((other) => other !== edit)).faults.length < faults.length,
  );
  return (culprit ? [culprit] : active).map(keyOf);
}
