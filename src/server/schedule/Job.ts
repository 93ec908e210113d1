import type { Platform } from '../Platform.ts';

/** Work that a server does by itself. */
export interface Job<Subject = Platform> {
  /** Names it in the log. */
  name: string;
  /** The pause between the end of one run and the start of the next, in milliseconds. */
  every: number;
  /**
   * Every server runs it, so it finds what is due in the database and claims that with a lock.
   * `stopping` is aborted when the server shuts down, which waits for the run to end.
   */
  run: (subject: Subject, stopping: AbortSignal) => Promise<unknown>;
}
