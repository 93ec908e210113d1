import { setImmediate } from 'node:timers/promises';
import type { Pausing } from '../../plan/Pausing.ts';

/** Does long work, and lets the server answer calls at each of its pauses. */
export async function withPauses<Result>(work: Pausing<Result>): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
