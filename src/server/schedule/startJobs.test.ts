import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { startJobs } from './startJobs.ts';

test('a failed job is reported and runs again, while another is still on its first run', async () => {
  const report = vi.fn();
  const failure = new Error('The database is away.');
  const failing = vi.fn().mockRejectedValueOnce(failure).mockResolvedValue(undefined);
  const slow = vi.fn((_, stopping) => once(stopping, 'abort'));
  const jobs = [
    { name: 'slow', every: 1, run: slow },
    { name: 'failing', every: 1, run: failing },
  ];
  const stop = startJobs(jobs, 'subject', report);

  await vi.waitFor(() => expect(failing.mock.calls.length).toBeGreaterThan(2));
  await stop();
  expect(report.mock.calls).toEqual([[failure, 'failing']]);
  expect(slow).toHaveBeenCalledOnce();
});

test('stopping waits for a run, and cuts a pause short', async () => {
  const report = vi.fn();
  let hasEnded = false;
  async function run(_, stopping) {
    await once(stopping, 'abort');
    hasEnded = true;
    stopping.throwIfAborted();
  }
  await startJobs([{ name: 'long', every: 3_600_000, run }], 'subject', report)();
  expect(hasEnded).toBe(true);
  expect(report).not.toHaveBeenCalled();
});
