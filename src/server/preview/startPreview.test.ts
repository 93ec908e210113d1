import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { json, listOf, object, projectFiles } from '../../../tests/support/mockApi.ts';
import { writeFiles } from '../../../tests/support/writeProject.ts';
import { startPreview } from './startPreview.ts';

const paths = {
  '/pets': {
    get: { operationId: 'listPets', responses: json(listOf(object({ id: { type: 'integer' } }))) },
  },
  '/pets/{id}': { delete: { responses: { 204: { description: '' } } } },
};
const eventually = (check: () => Promise<void>) => vi.waitFor(check, { timeout: 60_000 });

async function start(api?: string) {
  const dir = mkdtempSync(path.join(tmpdir(), 'rattan-preview-'));
  writeFiles(dir, { ...projectFiles({ paths }), 'app/index.html': '<head></head>' });
  const lines: string[] = [];
  const appFolder = path.join(dir, 'app');
  const preview = await startPreview({
    dir,
    appFolder,
    port: 0,
    api: api ? new URL(api) : undefined,
    log: (line) => lines.push(line),
  });
  onTestFinished(async () => {
    await preview.stop();
    rmSync(dir, { recursive: true });
  });

  /** Sends a path just as it is written, which `fetch` would tidy first. */
  async function send(target: string, options = {}, content?: string) {
    const [answer] = await once(
      request(preview.url, { path: target, agent: false, ...options }).end(content),
      'response',
    );
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
  }
  const read = async (target: string) => JSON.parse((await send(target)).body);
  return { dir, lines, send, read, url: preview.url };
}

async function startApi(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

describe('on mocks', () => {
  it('serves the application on any route, and the API under its own prefix', async () => {
    const { send, read } = await start();
    const page = await send('/pets');
    expect(page.body).toMatch(/<script type="module" src="\/_rattan\/live.js\?[\w-]+"><\/script>/);
    expect(page.headers['content-security-policy']).toContain("script-src 'self';");
    const { baseUrl } = (await read('/ui/site.json')).profile;
    expect(await read(`${baseUrl}/pets`)).toHaveLength(57);
    expect((await send(`${baseUrl}/cats`)).status).toBe(404);
  });

  it('tells of errors, goes on, and keeps its records', async () => {
    const { dir, lines, send, read } = await start();
    await send('/_rattan/api/pets/1', { method: 'DELETE' });
    const { version } = await read('/_rattan/state');
    const problems = async () => (await read('/_rattan/state')).problems.join();

    writeFiles(dir, {
      'schemas/pages/page.yaml': { title: 'app', body: [{ list: { call: 'listPet' } }] },
    });
    await eventually(async () => expect(await problems()).toMatch(/page.yaml:\d+: .*"listPet"/));
    expect(lines.join()).toContain('"listPet"');
    expect((await read('/_rattan/state')).version).not.toBe(version);

    writeFiles(dir, { 'rattan.yaml': 'title: [' });
    await eventually(async () => expect(await problems()).toContain('rattan.yaml:'));
    writeFiles(dir, projectFiles({ paths }));
    await eventually(async () => expect(await problems()).toBe(''));
    expect(await read('/_rattan/api/pets')).toHaveLength(56);
  });
});

describe('on a real API', () => {
  it('passes a call on, and makes its addresses and cookies usable', async () => {
    const api = await startApi(async (asked, answer) => {
      const { method, url, headers } = asked;
      answer.writeHead(201, {
        location: `${api.url}/v1/pets/7`,
        link: '</v1/pets?page=2>; rel="next", <https://example.com/help>; rel="help"',
        'set-cookie': 'sid=1; Domain=example.com; Path=/v1; HttpOnly',
      });
      answer.end(JSON.stringify({ method, url, headers, body: await text(asked) }));
    });
    const { send, url } = await start(`${api.url}/v1/`);
    const headers = {
      authorization: 'Bearer x',
      origin: url,
      cookie: 'other=secret; rattan-api.sid=1',
    };
    const answer = await send('/_rattan/api/pets/a%2Fb?q=..', { method: 'POST', headers }, 'hello');

    expect(JSON.parse(answer.body)).toMatchObject({
      ...{ method: 'POST', url: '/v1/pets/a%2Fb?q=..', body: 'hello' },
      headers: {
        authorization: 'Bearer x',
        host: new URL(api.url).host,
        origin: api.url,
        cookie: 'sid=1',
      },
    });
    expect(answer.headers).toMatchObject({
      location: '/_rattan/api/pets/7',
      link: '</_rattan/api/pets?page=2>; rel="next", <https://example.com/help>; rel="help"',
      'set-cookie': ['rattan-api.sid=1; HttpOnly; Path=/_rattan/api'],
    });
  });

  it('streams both ways', async () => {
    const api = await startApi((asked, answer) => void asked.pipe(answer));
    const { url } = await start(api.url);
    const sending = request(`${url}/_rattan/api/echo`, { method: 'POST', agent: false });
    sending.write('first');
    const [answer] = await once(sending, 'response');
    expect(String((await once(answer, 'data'))[0])).toBe('first');
    await once(sending.end() && answer.resume(), 'end');
  });

  it('reaches nothing but its API', async () => {
    const reached: string[] = [];
    const other = await startApi((asked, answer) =>
      answer.end(String(reached.push(`other ${asked.url}`))),
    );
    const api = await startApi((asked, answer) => {
      reached.push(asked.url!);
      answer.writeHead(302, { location: `${other.url}/x` }).end();
    });
    const { send } = await start(`${api.url}/v1`);
    const { host } = new URL(other.url);
    const steps = ['../x', '%2e%2E/x', 'a/..%2f..%2fx', '..\\x', '..;/x', `/${host}/x`].map(
      (rest) => `/_rattan/api/${rest}`,
    );
    for (const target of [...steps, `${other.url}/_rattan/api/x`])
      expect((await send(target)).status, target).toBe(400);
    for (const headers of [
      { host: 'example.com' },
      { origin: other.url },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect((await send('/_rattan/api/x', { headers })).status).toBe(403);
    }
    expect((await send('/ui/site.json', { headers: { host: 'example.com' } })).status).toBe(403);
    expect((await send('/_rattan/api/moved')).status).toBe(302);
    expect(reached).toEqual(['/v1/moved']);
  });

  it('says so when the API is down', async () => {
    const api = await startApi(() => undefined);
    const { send, lines } = await start(api.url);
    await once(api.server.close(), 'close');
    const { status, body } = await send('/_rattan/api/pets');
    const message = `The API at ${api.url} did not answer (ECONNREFUSED).`;
    expect([status, JSON.parse(body), lines]).toEqual([502, { message }, [message]]);
  });
});
