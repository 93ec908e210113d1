// Runs one job, and prints what it took on standard error: `close URL DAY`, `baseline URL DAY` or
// `simulate FILE`.
import assert from 'node:assert';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { simulate } from '../../src/cli/simulate.ts';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';
import { addDays, startOf } from '../../src/server/time/days.ts';
import { prepareBaseline } from './prepareBaseline.ts';

export interface Measure {
  milliseconds: number;
  /** The most that the process has held. */
  megabytes: number;
  /** How long a call could have had to wait for the event loop, in milliseconds. */
  longestPause: number;
  /** When each step of a close began. */
  steps: Record<string, number>;
}

async function measure(work: (note: (step: string) => void) => Promise<unknown>): Promise<void> {
  const delay = monitorEventLoopDelay();
  delay.enable();
  const steps: Measure['steps'] = {};
  const start = performance.now();
  const elapsed = (): number => Math.round(performance.now() - start);
  await work((step) => (steps[step] = elapsed()));
  const megabytes = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  const longestPause = Math.round(delay.max / 1e6);
  console.error(
    JSON.stringify({ milliseconds: elapsed(), megabytes, longestPause, steps } satisfies Measure),
  );
}

const [job, subject = '', day = ''] = process.argv.slice(2);
if (job === 'simulate') {
  await measure(() => simulate.parseAsync([subject], { from: 'user' }));
} else {
  const db = await openDatabase({ url: subject });
  if (job === 'baseline') await measure(await prepareBaseline(db, day));
  else {
    await measure(async (note) => {
      const context = { db, now: startOf(addDays(day, 1)) };
      const closed = await closeDueDays(context, { onStep: (step) => Promise.resolve(note(step)) });
      assert.deepEqual(closed, [day]);
    });
  }
  await db.destroy();
}
