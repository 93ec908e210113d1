import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { poolOf } from '../db/openDatabase.ts';
import type { Platform } from '../Platform.ts';
import { readDatabaseMetrics } from './readDatabaseMetrics.ts';

const SECONDS = [0.01, 0.025, 0.1, 0.25, 1, 2.5, 10];

export interface Metrics {
  onAnswer: (operation: string, status: number, milliseconds: number) => void;
  onRun: (job: string, outcome: 'done' | 'failed', milliseconds: number) => void;
  /** Answers Prometheus. */
  answer: RequestListener;
}

/** Counts a server's calls and jobs. Everything else is read only when Prometheus asks. */
export function keepMetrics(platform: Platform): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  watchPools(platform, registers);

  const calls = new Counter({
    name: 'rattan_calls_total',
    help: 'Calls answered.',
    labelNames: ['operation', 'status'],
    registers,
  });
  const callSeconds = new Histogram({
    name: 'rattan_call_seconds',
    help: 'Time from a request to the end of its answer.',
    labelNames: ['operation'],
    buckets: SECONDS,
    registers,
  });
  const runs = new Counter({
    name: 'rattan_job_runs_total',
    help: 'Runs of scheduled work.',
    labelNames: ['task', 'outcome'],
    registers,
  });
  const runSeconds = new Counter({
    name: 'rattan_job_seconds_total',
    help: 'Time spent on scheduled work.',
    labelNames: ['task'],
    registers,
  });

  async function read(): Promise<string> {
    return Registry.merge([register, await readDatabaseMetrics(platform)]).metrics();
  }

  return {
    onAnswer(operation, status, milliseconds) {
      calls.inc({ operation, status });
      callSeconds.observe({ operation }, milliseconds / 1000);
    },
    // Prometheus keeps the label `job` for itself.
    onRun(task, outcome, milliseconds) {
      runs.inc({ task, outcome });
      runSeconds.inc({ task }, milliseconds / 1000);
    },
    answer({ url = '' }, response) {
      if (!/^\/metrics(\?|$)/.test(url)) return void response.writeHead(404).end();
      read().then(
        (text) => response.writeHead(200, { 'content-type': register.contentType }).end(text),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
    },
  };
}

function watchPools({ db, callsDb }: Platform, registers: Registry[]): void {
  new Gauge({
    name: 'rattan_pool_connections',
    help: 'Connections to PostgreSQL, and the queries that wait for one.',
    labelNames: ['pool', 'state'],
    registers,
    collect() {
      for (const [pool, counts] of Object.entries({ calls: poolOf(callsDb), work: poolOf(db) })) {
        if (!counts) continue;
        this.set({ pool, state: 'busy' }, counts.totalCount - counts.idleCount);
        this.set({ pool, state: 'idle' }, counts.idleCount);
        this.set({ pool, state: 'awaited' }, counts.waitingCount);
      }
    },
  });
}
