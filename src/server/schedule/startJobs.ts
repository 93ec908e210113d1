import { setTimeout as pause } from 'node:timers/promises';
import type { Job } from './Job.ts';

/**
 * Runs each job now, and again after each pause. A job that fails is reported and runs again, and a
 * slow one delays no other. Gives the function that stops them all.
 */
export function startJobs<Subject>(
  jobs: readonly Job<Subject>[],
  subject: Subject,
  report: (error: unknown, job: string) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat({ name, every, run }: Job<Subject>): Promise<void> {
    while (!signal.aborted) {
      try {
        await run(subject, signal);
      } catch (error) {
        if (error !== signal.reason) report(error, name);
      }
      // The pause rejects only when it is cut short, which the loop then sees.
      await pause(every, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  const running = jobs.map(repeat);
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
