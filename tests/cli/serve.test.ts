import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/server/start/startServer.ts';
import { Api } from '../support/server/Api.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { runCli } from '../support/server/runCli.ts';
import { startCli } from '../support/server/startCli.ts';
import { BANK } from '../support/server/startTestServer.ts';

const content = await platformContent();
const { contract } = content.project;

function unusedFolder() {
  const parent = mkdtempSync(path.join(tmpdir(), 'rattan-serve-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return path.join(parent, 'my data');
}

function expectExplained({ code, stdout, stderr }, message) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}

/** For a refusal that needs no process of its own. */
async function expectRefused(folder: string, demo: boolean, message: RegExp) {
  const log = { level: 'silent', stream: process.stderr } as const;
  const options = { project: content, database: { folder }, host: '127.0.0.1', port: 0, log };
  await expect(startServer({ ...options, demo })).rejects.toMatchObject({
    name: 'StartError',
    message: expect.stringMatching(message),
  });
}

test('the demo refuses a second process, survives kill -9, and is never served as real', async () => {
  const server = await startCli();
  onTestFinished(server.close);
  expect(server.output().stdout).toMatch(/M100001[^]*Demo#2026[^]*135790/);

  const visitor = new Api(server.url, contract);
  const member = (await visitor.signIn('M100001', 'Demo#2026')).with({ 'Idempotency-Key': 'once' });
  const transactionPassword = '135790';
  const { id: accountId } = await member.get('addCollectionAccount', {
    ...BANK,
    transactionPassword,
  });
  const form = { accountId, points: 1000, transactionPassword };
  const applied = await member.get('applyForWithdrawal', form);

  const files = readdirSync(server.data);
  expectExplained(
    await runCli(['serve', '--demo', '--data', server.data, '--port', '0']),
    /in use by process \d+/,
  );
  expectExplained(await runCli(['audit', '--data', server.data]), /in use by process \d+/);
  expect(readdirSync(server.data)).toEqual(files);

  await (await visitor.signIn('admin', 'Demo#2026')).get('approveApplication', { id: applied.id });
  const movements = await member.get('listMovements', {});
  await server.restart('SIGKILL');
  expect(await member.get('applyForWithdrawal', form)).toEqual(applied);
  expect(await member.get('getWithdrawal', { id: applied.id })).toMatchObject({
    status: 'approved',
  });
  expect(await member.get('listMovements', {})).toEqual(movements);

  expect(await server.stop('SIGINT')).toMatchObject({ code: 0 });
  expect(readdirSync(server.data)).toEqual(['postgres']);
  await expectRefused(server.data, false, /holds demo accounts/);
});

test('without --demo, a new database gets one administrator, whose password is shown once', async () => {
  const server = await startCli({ args: [], data: unusedFolder() });
  onTestFinished(server.close);
  const [, password] = /^Password: (\S{20})$/m.exec(server.output().stdout)!;
  expect(server.output().stderr).not.toContain(password);

  await server.restart();
  expect(server.output().stdout).not.toContain('Password');
  const visitor = new Api(server.url, contract);
  expect(
    (await visitor.send('createToken', { account: 'admin', password: 'Demo#2026' })).code,
  ).toBe(0);
  const admin = await visitor.signIn('admin', password);
  expect((await admin.get('listLog', { action: 'userCreated' })).total).toBe(1);

  expect(await server.stop()).toMatchObject({ code: 0 });
  const recovered = await runCli(['recover', 'admin', '--data', server.data]);
  expect(recovered.stdout).toMatch(/new authenticator[^]*^Password: \S{20}$/m);
  await expectRefused(server.data, true, /holds real accounts/);
});

test('a port in use is named, and no database is made', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  onTestFinished(() => void squatter.close());
  const [port, data] = [String(squatter.address().port), unusedFolder()];

  expectExplained(
    await runCli(['serve', '--data', data, '--port', port]),
    `Port ${port} is already in use`,
  );
  expect(existsSync(data)).toBe(false);
});

test.each([
  [['--port', '70000'], {}, 'A port is a whole number'],
  [['--port', '0'], { LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
  [['--port', '0'], { DATABASE_URL: 'localhost' }, 'DATABASE_URL must look like'],
])('a bad setting is explained: %j %j', async (args, env, message) => {
  expectExplained(await runCli(['serve', '--data', unusedFolder(), ...args], { env }), message);
});
