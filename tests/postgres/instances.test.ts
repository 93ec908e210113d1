import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { closeIfDue } from '../../src/server/close/closeIfDue.ts';
import { readCloseProgress } from '../../src/server/close/readCloseProgress.ts';
import { inTransaction } from '../../src/server/db/inTransaction.ts';
import { takeLock } from '../../src/server/db/takeLock.ts';
import { createMember } from '../../src/server/members/createMember.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { DAY, later } from '../../src/server/time/Clock.ts';
import { Api } from '../support/server/Api.ts';
import { createDatabase } from '../support/server/createDatabase.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { runCli } from '../support/server/runCli.ts';

async function startServers(count) {
  const { location, drop } = await createDatabase();
  onTestFinished(drop);
  const log = { level: 'silent', stream: process.stderr };
  const options = {
    project: await platformContent(),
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

test('two servers have one set of settings, and their jobs close each day once', async () => {
  const { servers } = await startServers(2);
  const [one, two] = servers.map(({ url, platform }) => new Api(url, platform.project.contract));
  const { password } = servers[0].firstAdministrator ?? servers[1].firstAdministrator;
  const here = await one.signIn('admin', password);
  const there = two.with(here.headers);
  await here.get('saveWalletRules', {
    ...(await there.get('getWalletRules')),
    withdrawalFeeRate: 7,
  });
  expect(await there.get('getWalletRules')).toMatchObject({ withdrawalFeeRate: 7 });

  const { db } = servers[0].platform;
  const member = { account: 'M1', name: 'Siti', level: 'gold' };
  await inTransaction(db, (trx) =>
    createMember({ db: trx, now: later(new Date(), -3 * DAY) }, member),
  );
  await Promise.all(servers.map(({ platform }) => closeIfDue(platform.call())));
  const closed = () => db.selectFrom('closes').select('day').execute();
  await expect
    .poll(async () => (await closed()).length, { timeout: 30_000 })
    .toBeGreaterThanOrEqual(3);
  expect(await readCloseProgress(servers[1].platform.call())).toMatchObject({ failure: null });
  expect((await there.get('runAudit')).passed).toBe(true);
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
