// These stop their database, so they have a cluster of their own.
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { startSession } from '../../src/server/auth/sessions.ts';
import { createUser } from '../../src/server/auth/users.ts';
import { isTimedOut } from '../../src/server/db/failures.ts';
import { inTransaction } from '../../src/server/db/inTransaction.ts';
import { createMember } from '../../src/server/members/createMember.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { DAY, later } from '../../src/server/time/Clock.ts';
import { Cluster } from '../support/Cluster.ts';
import {
  canLimitFiles,
  NO_ROOM_FOR_LOG,
  NO_ROOM_FOR_TABLES,
  TOO_LARGE,
} from '../support/fileSizeLimit.ts';
import { Api } from '../support/server/Api.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { upload } from '../support/server/upload.ts';
import { startRelay } from '../support/startRelay.ts';

const project = await platformContent();
const GRANT = { memberNo: 'M1', kind: 'bonus', points: 1, reason: 'Prize' };
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
let cluster, server, db, admin;

const start = (options) =>
  startServer({
    ...{ project, database: { url: cluster.url }, host: '127.0.0.1', port: 0, demo: false },
    log: { level: 'silent', stream: process.stderr },
    callLimits: { connections: 10, timeout: 30_000 },
    ...options,
  });

/** One more server, which runs no jobs, and the administrator as its caller. */
async function startAnother(options) {
  const another = await start({ clock: () => new Date(), ...options });
  onTestFinished(another.stop);
  return { ...another, caller: new Api(another.url, project.project.contract, admin.headers) };
}

/** Runs a statement in a transaction that stays open, and gives the function that ends it. */
async function hold(statement) {
  const client = new pg.Client(cluster.url);
  await client.connect();
  await client.query(`begin; ${statement}`);
  onTestFinished(() => client.end());
  return () => client.query('rollback');
}

async function metric(series) {
  const lines = (await (await fetch(server.metricsUrl)).text()).split('\n');
  const line = lines.find((text) => text.startsWith(`${series} `));
  return line && Number(line.slice(series.length));
}

const grant = (key, caller = admin) =>
  caller.with({ 'Idempotency-Key': key }).send('requestGrant', GRANT);
const countGrants = async () => (await admin.get('listGrants', {})).total;
const waitingForLocks = async () =>
  (await sql`select pid from pg_locks where not granted`.execute(db)).rows;

describe.skipIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', () => {
  beforeAll(async () => {
    cluster = new Cluster();
    await cluster.start();
    server = await start({ metrics: { host: '127.0.0.1', port: 0 } });
    db = server.platform.db;
    const context = { db, now: new Date() };
    const id = await createUser(context, { account: 'staff', name: 'Wong', role: 'administrator' });
    const Authorization = `Bearer ${await startSession(context, id)}`;
    admin = new Api(server.url, project.project.contract, {
      Authorization,
      'Accept-Language': 'ja',
    });
  });
  afterAll(async () => {
    const checks = await audit(db)
      .finally(server.stop)
      .finally(() => cluster.remove());
    expect(checks.filter(({ passed }) => !passed)).toEqual([]);
  });

  test('a close that loses its connection is taken up again, and does not rest', async () => {
    const release = await hold('lock table closes in share mode');
    const member = { account: 'M1', name: 'Siti', level: 'gold' };
    await inTransaction(db, (trx) =>
      createMember({ db: trx, now: later(new Date(), -DAY) }, member),
    );
    await eventually(waitingForLocks).toHaveLength(1);
    expect(await metric('rattan_close_due_days')).toBeGreaterThan(0);
    await sql`select pg_terminate_backend(pid, 30000) from pg_locks where not granted`.execute(db);
    await release();

    await eventually(() => metric('rattan_close_due_days')).toBe(0);
    expect(await metric('rattan_job_runs_total{task="close",outcome="failed"}')).toBe(1);
    expect(await metric('rattan_last_close_age_seconds')).toBeLessThan(DAY / 1000);
  });

  test('metrics count calls and connections, on their own port only', async () => {
    await Promise.all([admin.get('listLog', {}), admin.send('listLog', { page: 0 })]);
    expect(await metric('rattan_calls_total{operation="listLog",status="200"}')).toBe(1);
    expect(await metric('rattan_calls_total{operation="listLog",status="422"}')).toBe(1);
    expect(await metric('rattan_call_seconds_count{operation="listLog"}')).toBe(2);
    expect(await metric('rattan_pool_connections{pool="calls",state="idle"}')).toBeGreaterThan(0);
    expect(await metric('nodejs_eventloop_lag_seconds')).toBeGreaterThan(0);
    expect(await metric('rattan_mail_backlog')).toBe(0);
    expect(await (await admin.fetch('/metrics')).text()).not.toContain('rattan_calls_total');
  });

  test.each(['SIGINT', 'SIGQUIT'])(
    'a restart by %s under load gives 503s, and loses nothing',
    async (signal) => {
      const before = await countGrants();
      const [granted, refusals] = [new Set(), new Set()];
      let isOver = false;
      async function keepGranting(_, worker) {
        for (let round = 0; !isOver; round += 1) {
          for (;;) {
            const { status, data, message } = await grant(`${signal} ${worker} ${round}`);
            if (status === 200 && granted.add(data.id)) break;
            refusals.add(`${status} ${message}`);
            await pause(100);
          }
        }
      }
      const runs = async (outcome) =>
        (await metric(`rattan_job_runs_total{task="imports",outcome="${outcome}"}`)) ?? 0;
      const failedBefore = await runs('failed');
      const load = Promise.all(Array.from({ length: 4 }, keepGranting));
      await eventually(() => granted.size).toBeGreaterThan(4);

      await cluster.stop(signal);
      await eventually(() => runs('failed')).toBeGreaterThan(failedBefore);
      expect(await metric('rattan_database_up')).toBe(0);
      const doneBefore = await runs('done');
      isOver = true;
      await cluster.start();
      await load;

      expect([...refusals]).toEqual([
        '503 データベースに接続できません。しばらくしてからお試しください。',
      ]);
      expect(await countGrants()).toBe(before + granted.size);
      await eventually(() => runs('done')).toBeGreaterThan(doneBefore);
    },
  );

  test('a commit whose answer is lost gives 503, and its retry gives that answer', async () => {
    const relay = await startRelay(cluster.url);
    onTestFinished(relay.close);
    const { caller } = await startAnother({ database: { url: relay.url } });
    const before = await countGrants();
    relay.onRequest = (text) => (text.includes('commit\0') ? 'cut' : undefined);
    expect((await grant('lost', caller)).error).toBe('errors.unavailable');
    expect(await countGrants()).toBe(before + 1);

    relay.onRequest = () => undefined;
    expect((await grant('lost', caller)).headers.get('idempotent-replayed')).toBe('true');
    expect(await countGrants()).toBe(before + 1);
  });

  test('a call gives up on a lock, a connection or silence, and long work does not', async () => {
    const relay = await startRelay(cluster.url);
    onTestFinished(relay.close);
    const { caller, platform } = await startAnother({
      database: { url: relay.url },
      callLimits: { connections: 1, timeout: 1500 },
    });
    const { callsDb } = platform;
    const release = await hold('lock table grants');
    const audited = caller.send('runAudit');
    await eventually(waitingForLocks).toHaveLength(1);
    expect(await grant('locked out', caller)).toMatchObject({ status: 503, error: 'errors.busy' });

    const slow = sql`select pg_sleep(60)`.execute(callsDb).catch(isTimedOut);
    expect((await caller.send('listLog')).error).toBe('errors.busy');
    expect(await slow).toBe(true);
    await release();
    expect((await audited).data.passed).toBe(true);

    const idling = inTransaction(callsDb, async (transaction) => {
      await sql`select pg_advisory_xact_lock(0)`.execute(transaction);
      await sql`select pg_advisory_xact_lock(0)`.execute(db);
    });
    await expect(idling).rejects.toThrow();

    relay.onRequest = (text) => (text.includes('"log"') ? 'silence' : undefined);
    await eventually(async () => (await caller.send('listLog')).error).toBe('errors.unavailable');
    relay.onRequest = () => undefined;
    await eventually(async () => (await grant('locked out', caller)).status).toBe(200);
  });

  test.runIf(canLimitFiles)('a full disk refuses writes, and damages nothing', async () => {
    const before = await countGrants();
    async function restart(signal, ...launcher) {
      await cluster.stop(signal);
      await cluster.start(launcher);
      await eventually(async () => (await admin.send('listGrants', {})).status).toBe(200);
    }
    await restart('SIGQUIT', 'prlimit', NO_ROOM_FOR_TABLES);
    expect(await upload(admin, '/uploadFile', TOO_LARGE)).toMatchObject({
      status: 503,
      error: 'errors.diskFull',
    });
    expect((await admin.get('listFiles', {})).total).toBe(0);

    await restart('SIGINT', 'prlimit', NO_ROOM_FOR_LOG);
    expect((await grant('no room')).status).toBe(503);
    await restart('SIGQUIT');
    expect(await countGrants()).toBe(before);
    expect((await grant('no room')).status).toBe(200);
  });
});
