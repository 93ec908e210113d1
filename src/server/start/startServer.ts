import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import { resealSecrets } from '../auth/resealSecrets.ts';
import type { Vault } from '../auth/Vault.ts';
import type { Db } from '../db/Db.ts';
import { migrate } from '../db/migrate.ts';
import { openDatabase, type DatabaseLocation } from '../db/openDatabase.ts';
import type { PoolLimits } from '../db/openPostgres.ts';
import { Delivery } from '../delivery/Delivery.ts';
import type { Senders } from '../delivery/Message.ts';
import { outboxSenders } from '../delivery/outbox.ts';
import type { OnProgress } from '../demo/fillDemo.ts';
import { createApp } from '../http/createApp.ts';
import { listen, type Listener } from '../http/listen.ts';
import type { LogOptions } from '../http/logging.ts';
import { Platform } from '../Platform.ts';
import { jobs } from '../schedule/jobs.ts';
import { startJobs } from '../schedule/startJobs.ts';
import { keepContent } from '../site/keepContent.ts';
import { systemClock, type Clock } from '../time/Clock.ts';
import { loadContent } from './loadContent.ts';
import { populate, type FirstAdministrator } from './populate.ts';

export interface ServerOptions {
  /** The folder of `rattan.yaml`, or what `loadContent` made of it. */
  project: string | CompiledProject;
  database: DatabaseLocation;
  /** On PostgreSQL, calls then get a pool of their own, with these limits. */
  callLimits?: PoolLimits;
  /** Encrypts the secrets of authenticators. */
  vault?: Vault;
  host: string;
  port: number;
  demo: boolean;
  /** Hears how the filling of an empty demo database goes. */
  onDemoProgress?: OnProgress;
  /** Compile the pages again when the project's files change. */
  watch?: boolean;
  log: LogOptions;
  /** Whoever moves the time also runs the jobs: a server with a clock of its own runs none. */
  clock?: Clock;
  /** How email and text messages go out. A demo keeps them in its outbox instead. */
  senders?: Senders;
  /** The addresses and ranges of the proxies in front. */
  trustedProxies?: string[];
  /** Where Prometheus may read metrics. Without it, none are kept. */
  metrics?: { host: string; port: number } | undefined;
}

export interface RunningServer {
  url: string;
  metricsUrl: string | undefined;
  platform: Platform;
  /** Set only on the start that created this account. */
  firstAdministrator: FirstAdministrator | undefined;
  /** Finishes the calls in flight, then closes the database. */
  stop: () => Promise<void>;
}

/** Starts the platform. Whatever can refuse comes before the step that it would waste. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { clock = systemClock } = options;
  const features = options.demo ? ['demo'] : [];
  const listener = await listen(options.host, options.port);
  const undo: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    await listener.close();
    for (const step of undo.toReversed()) await step();
  }

  try {
    const { project, database, callLimits, vault, log, trustedProxies } = options;
    const metricsListener = await listenForMetrics(options);
    undo.push(() => metricsListener?.close());
    async function open(limits?: PoolLimits): Promise<Db> {
      const opened = await openDatabase(database, limits);
      undo.push(() => opened.destroy());
      return opened;
    }
    // A demo's first start is long, so its database is made meanwhile, in its own thread.
    const opening = options.demo ? open() : undefined;
    const loading = typeof project === 'string' ? loadContent(project) : Promise.resolve(project);
    await Promise.allSettled([opening, loading]);
    const content = await loading;
    const db = await (opening ?? open());
    const callsDb = callLimits && 'url' in database ? await open(callLimits) : db;
    const senders = options.demo ? outboxSenders(db, clock) : (options.senders ?? {});
    const delivery = new Delivery(senders, (err) => app.log.error({ err }, 'delivery failed'));
    undo.push(() => delivery.settled());
    const platform = new Platform({ db, callsDb, clock, features, content, delivery, vault });
    const metrics =
      metricsListener && (await import('../metrics/keepMetrics.ts')).keepMetrics(platform);
    const app = await createApp(platform, { log, trustedProxies, onAnswer: metrics?.onAnswer });
    undo.push(() => app.close());
    await app.ready();
    undo.push(keepContent(platform, app.log, options.watch));

    await migrate(db);
    await resealSecrets(db, platform.vault);
    await platform.publications.catchUp(db);
    const firstAdministrator = await populate(platform, options.onDemoProgress);
    if (!options.clock) {
      const report = (err: unknown, job: string): void => app.log.error({ err, job }, 'job failed');
      undo.push(startJobs(jobs, platform, report, metrics?.onRun));
    }
    listener.answerWith((request, response) => app.routing(request, response));
    if (metrics) metricsListener.answerWith(metrics.answer);
    const metricsUrl = metricsListener && `${metricsListener.url}/metrics`;
    return { url: listener.url, metricsUrl, platform, firstAdministrator, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A port of their own keeps them from whoever reaches the application. */
async function listenForMetrics({ metrics }: ServerOptions): Promise<Listener | undefined> {
  const settings = { host: 'METRICS_HOST', port: 'METRICS_PORT' };
  return metrics && (await listen(metrics.host, metrics.port, settings));
}
