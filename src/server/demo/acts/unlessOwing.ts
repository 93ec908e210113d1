import { owedBy } from '../../awards/owedBy.ts';
import type { Step } from '../Demo.ts';

/**
 * Leaves out a step that a member may not take while she owes reversed awards. How soon she earns
 * them back depends on the calendar.
 */
export function unlessOwing(account: string, step: Step): Step {
  return async (scene) => {
    if ((await owedBy(scene.call.db, await scene.idOf(account))) === 0n) await step(scene);
  };
}
