import { sql } from 'kysely';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { inTransaction } from '../../src/server/db/inTransaction.ts';
import { takeLock } from '../../src/server/db/takeLock.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { Api } from '../support/server/Api.ts';
import { createDatabase } from '../support/server/createDatabase.ts';
import { runCli } from '../support/server/runCli.ts';

async function startServers(count) {
  const { location, drop } = await createDatabase();
  onTestFinished(drop);
  const log = { level: 'silent', stream: process.stderr };
  const options = {
    project: packageRoot,
    database: location,
    host: '127.0.0.1',
    port: 0,
    demo: false,
    senders: { sms: async () => {} },
    log,
  };
  const servers = await Promise.all(Array.from({ length: count }, () => startServer(options)));
  for (const { stop } of servers) onTestFinished(stop);
  return { servers, url: location.url };
}

test('two servers starting at once migrate once, make one administrator and share sessions', async () => {
  const { servers, url } = await startServers(2);
  const created = servers.flatMap(({ firstAdministrator }) => firstAdministrator ?? []);
  expect(created).toHaveLength(1);

  const [one, two] = servers.map((server) => new Api(server.url, server.platform.project.contract));
  const { headers } = await one.signIn('admin', created[0].password);
  expect(await two.with(headers).get('getUserBaseInfo')).toMatchObject({ role: 'administrator' });
  expect(await runCli(['audit'], { env: { DATABASE_URL: url } })).toMatchObject({ code: 0 });
});

test('two servers share the limits on passwords and codes', async () => {
  const { servers } = await startServers(2);
  const callers = servers.map(({ url, platform }) => new Api(url, platform.project.contract));
  const atOnce = async (count, id, input) => {
    const calls = Array.from({ length: count }, (_, index) => callers[index % 2].send(id, input));
    return (await Promise.all(calls)).map(({ status }) => status).sort();
  };

  const guesses = await atOnce(14, 'createToken', { account: 'admin', password: 'wrong' });
  expect(guesses).toEqual([...Array(10).fill(400), ...Array(4).fill(429)]);
  const sent = await atOnce(4, 'sendCheckCode', { purpose: 'register', phone: '012-345 6789' });
  expect(sent).toEqual([200, 429, 429, 429]);
});

test('a database that goes away gives 503, and the server recovers with it', async () => {
  const { servers, url } = await startServers(1);
  const name = new URL(url).pathname.slice(1);
  const control = new pg.Client(inject('postgresUrl'));
  await control.connect();
  onTestFinished(() => control.end());
  const health = async () => (await fetch(`${servers[0].url}/healthz`)).status;

  await control.query(`alter database ${name} allow_connections false`);
  await control.query('select pg_terminate_backend(pid) from pg_stat_activity where datname = $1', [
    name,
  ]);
  await expect.poll(health, { timeout: 30_000 }).toBe(503);
  await control.query(`alter database ${name} allow_connections true`);
  await expect.poll(health, { timeout: 30_000 }).toBe(200);
});

test('a transaction that loses a deadlock runs again', async () => {
  const { db } = (await startServers(1)).servers[0].platform;
  let [runs, holding] = [0, 0];
  const cross = (first, second) =>
    inTransaction(db, async (transaction) => {
      runs += 1;
      await takeLock(transaction, 'caller', first);
      holding += 1;
      while (holding < 2) await sql`select pg_sleep(0.01)`.execute(transaction);
      await takeLock(transaction, 'caller', second);
    });
  await Promise.all([cross(1, 2), cross(2, 1)]);
  expect(runs).toBeGreaterThan(2);
});
