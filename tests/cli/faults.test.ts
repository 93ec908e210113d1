import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import {
  canLimitFiles,
  NO_ROOM_FOR_LOG,
  NO_ROOM_FOR_TABLES,
  TOO_LARGE,
} from '../support/fileSizeLimit.ts';
import { Api } from '../support/server/Api.ts';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { spawnCli } from '../support/server/runCli.ts';
import { upload } from '../support/server/upload.ts';

const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 200 });

const { location, drop } = await createDataFolder();
const { child, output, finished } = spawnCli(['serve', '--data', location.folder, '--port', '0']);
afterAll(async () => {
  child.kill();
  await finished.finally(drop);
});
await Promise.race([once(child.stdout, 'data'), finished]);
const [, url, password] = /(http:\S+)[^]*Password: (\S+)/.exec(output.stdout);
const { contract } = (await platformContent()).project;
const admin = await new Api(url, contract).signIn('admin', password);

test.runIf(canLimitFiles)(
  'the embedded database refuses writes on a full disk, and recovers',
  async () => {
    const limit = (size) => execFileSync('prlimit', ['--pid', String(child.pid), size]);
    const store = (content, name) => upload(admin, '/uploadFile', content, name);
    const names = async () =>
      (await admin.send('listFiles', {})).data?.rows.map(({ name }) => name);
    await store('text', 'before.txt');

    limit(NO_ROOM_FOR_TABLES);
    expect(await store(TOO_LARGE)).toMatchObject({ status: 503, error: 'errors.diskFull' });
    expect(await names()).toEqual(['before.txt']);
    limit(NO_ROOM_FOR_LOG);
    expect(await store('text')).toMatchObject({ status: 503, error: 'errors.diskFull' });

    limit('--fsize=unlimited:');
    await eventually(names).toEqual(['before.txt']);
    expect((await store('text')).status).toBe(200);
    expect((await admin.get('runAudit')).passed).toBe(true);
  },
);

test('SIGTERM takes no new call, and finishes the one in flight', async () => {
  const headers = { ...admin.headers, 'Content-Type': 'application/json', Expect: '100-continue' };
  const call = request(url + contract.operations.get('listLog').path, { method: 'POST', headers });
  await once(call, 'continue');

  child.kill('SIGTERM');
  await eventually(() => fetch(`${url}/healthz`).catch(() => 'refused')).toBe('refused');
  const [response] = await once(call.end('{"action": "userCreated"}'), 'response');
  expect(await json(response)).toMatchObject({ data: { total: 1 } });
  expect(await finished).toMatchObject({ code: 0 });
});
