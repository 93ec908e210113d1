import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../startWorker.ts';
import type { Reply, Request, Result } from './messages.ts';

interface Waiter {
  resolve: (result: Result) => void;
  reject: (error: Error) => void;
}

/** The main thread's end of the worker that runs PGlite. */
export class DatabaseThread {
  readonly ready: Promise<unknown>;
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  readonly #waiters: Waiter[] = [];
  #stopped: Error | undefined;
  #stoppedAt = Infinity;

  constructor(folder: string) {
    this.#worker = startWorker(new URL('worker', import.meta.url), { workerData: folder });
    this.ready = this.#nextReply();
    this.#exited = new Promise((resolve) => this.#worker.once('exit', resolve));
    this.#worker.on('message', (reply: Reply) => this.#receive(reply));
    this.#worker.on('error', (error) => this.#stop(error));
    this.#worker.on('exit', () => this.#stop(new Error('the embedded database has stopped')));
  }

  /** In milliseconds, and below zero while it runs. */
  get stoppedFor(): number {
    return performance.now() - this.#stoppedAt;
  }

  query(sql: string, parameters: readonly unknown[]): Promise<Result> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    this.#send({ sql, parameters: [...parameters] });
    return this.#nextReply();
  }

  async close(): Promise<void> {
    this.#send('close');
    await this.#exited;
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  #nextReply(): Promise<Result> {
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject }));
  }

  #receive(reply: Reply): void {
    if (reply !== 'ready' && 'crash' in reply) return this.#stop(new Error(reply.crash));
    const waiter = this.#waiters.shift();
    if (reply === 'ready') waiter?.resolve({ rows: [], command: '', rowCount: 0 });
    else if ('result' in reply) waiter?.resolve(reply.result);
    else waiter?.reject(Object.assign(new Error(reply.failure.message), reply.failure));
  }

  #stop(cause: Error): void {
    // 57P02 is what a PostgreSQL server says after a crash, so callers treat both alike.
    this.#stopped ??= Object.assign(new Error(cause.message, { cause }), { code: '57P02' });
    this.#stoppedAt = Math.min(this.#stoppedAt, performance.now());
    for (const waiter of this.#waiters.splice(0)) waiter.reject(this.#stopped);
  }
}
