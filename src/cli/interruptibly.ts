import { StartError } from '../server/StartError.ts';

/**
 * Runs work that cleans up after itself when it is interrupted or fails. A failure is told in one
 * line that begins with `outcome`, since a full disk or a lost connection is no fault in the code.
 */
export async function interruptibly<Result>(
  outcome: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    return await work(stopping.signal);
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    const reason = stopping.signal.aborted ? 'It was interrupted.' : cause.message;
    throw new StartError(`${outcome} ${reason}`, { cause });
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
