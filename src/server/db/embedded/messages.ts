export type Request = { sql: string; parameters: unknown[] } | 'close';

export interface Result {
  rows: unknown[];
  command: string;
  rowCount: number;
}

/** An error loses its own properties between threads, so those that matter travel as data. */
export interface Failure {
  message: string;
  code?: unknown;
  constraint?: unknown;
}

/** The worker sends `ready` once, and then one reply to each statement, in order, or `crash` and no more. */
export type Reply = 'ready' | { result: Result } | { failure: Failure } | { crash: string };
