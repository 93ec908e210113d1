import { setMaxListeners } from 'node:events';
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
  onRun?: (job: string, outcome: 'done' | 'failed', milliseconds: number) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each job's pause listens to it, and Node would warn of a leak past ten.
  setMaxListeners(0, signal);

  async function repeat({ name, every, run }: Job<Subject>): Promise<void> {
    while (!signal.aborted) {
      const start = performance.now();
      try {
        await run(subject, signal);
        onRun?.(name, 'done', performance.now() - start);
      } catch (error) {
        if (error === signal.reason) return;
        report(error, name);
        onRun?.(name, 'failed', performance.now() - start);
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
