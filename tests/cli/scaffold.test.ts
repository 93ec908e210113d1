import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { books, takes, object, text } from '../support/scaffold/openapi.ts';
import { scaffoldFile, scaffoldOf, scratchFolder } from '../support/scaffold/scaffoldOf.ts';
import { runCli } from '../support/server/runCli.ts';
import { dedent, writeFiles } from '../support/writeProject.ts';

const CLEAN = dedent(`
  openapi: 3.0.3
  info: { title: 书店, version: '2024-05-01' }
  paths:
    /loans:
      get:
        parameters:
          - { name: since, in: query, schema: { type: string, format: date, default: '2024-01-31' } }
        responses:
          '200':
            content:
              application/json:
                schema: { type: array, items: { properties: { due: { type: string, format: date } } } }
`);

const written = (name: string, content: string | Buffer): string => {
  const file = path.join(writeFiles(scratchFolder(), { [name]: '' }), name);
  writeFileSync(file, content);
  return file;
};

describe('a contract as people save it', () => {
  it.each([
    ['with a byte-order mark', 'api.yaml', `\uFEFF${CLEAN}`],
    ['with CRLF line ends', 'api.yaml', CLEAN.replaceAll('\n', '\r\n')],
    ['in UTF-16', 'api.yaml', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['with unquoted dates and status codes', 'api.yaml', CLEAN.replaceAll("'", '')],
    ['under a path with a space and Chinese', '我的 接口/书 店.yml', CLEAN],
  ])('gives the same site %s', async (_, name, content) => {
    const clean = await scaffoldFile(written('api.yaml', CLEAN));
    const variant = await scaffoldFile(written(name, content));
    expect(variant.pages).toEqual([{ path: '/loans', operations: ['GET /loans'] }]);
    expect(variant.compiled.site).toEqual(clean.compiled.site);
  });

  it('may be in several files, which are copied as they stand', async () => {
    const dir = writeFiles(scratchFolder(), {
      'api/main.yaml': { openapi: '3.1.0', paths: { '/notes': { $ref: '../共 用/notes.yaml' } } },
      '共 用/notes.yaml': { post: takes({ $ref: 'note.json' }) },
      '共 用/note.json': JSON.stringify(object({ words: text })),
    });
    const { settings, problems, compiled } = await scaffoldFile(path.join(dir, 'api/main.yaml'));
    expect([settings.contract, problems]).toEqual(['openapi/api/main.yaml', []]);
    expect(compiled.pages.get('notes')?.body).toMatchObject([
      { schema: { properties: { words: text } } },
    ]);
  });

  it('may be Swagger 2.0, with form fields, files and lists in the query', async () => {
    const parameters = [
      { name: 'scan', in: 'formData', type: 'file', required: true },
      { name: 'kinds', in: 'formData', type: 'array', items: { type: 'string', enum: ['a', 'b'] } },
      {
        name: 'ids',
        in: 'query',
        type: 'array',
        items: { type: 'integer' },
        collectionFormat: 'pipes',
      },
    ];
    const more = { swagger: '2.0', host: 'api.example.com', basePath: '/v1' };
    const { settings, compiled } = await scaffoldOf({ '/scans': { post: { parameters } } }, more);
    const page = compiled.pages.get('scans');
    expect(settings.profile.baseUrl).toBe('https://api.example.com/v1');
    expect(page?.operations['POST /scans']).toMatchObject({
      body: 'multipart',
      parameters: [{ name: 'ids', style: 'pipeDelimited' }],
    });
    expect(page?.body).toMatchObject([
      {
        schema: {
          properties: {
            scan: { 'x-field': { widget: 'file' } },
            kinds: { 'x-field': { widget: 'multiSelect' } },
          },
        },
      },
    ]);
  });
});

describe('rattan scaffold', () => {
  it('prints its pages as JSON, and writes a project that passes the check', async () => {
    const out = path.join(scratchFolder(), 'admin');
    const file = written(
      'api.json',
      JSON.stringify({ openapi: '3.1.0', paths: { ...books, '/ping': { head: {} } } }),
    );
    const { code, stdout } = await runCli(['scaffold', file, '--out', out, '--json']);
    expect([code, JSON.parse(stdout)]).toEqual([
      0,
      {
        pages: [
          {
            path: '/books',
            operations: [
              'GET /books',
              'POST /books',
              'GET /books/{bookId}',
              'PUT /books/{bookId}',
              'DELETE /books/{bookId}',
            ],
          },
        ],
        skipped: [{ operation: 'HEAD /ping', reason: 'A HEAD request has nothing to show.' }],
      },
    ]);
    expect(await runCli(['check', out])).toMatchObject({ code: 0 });
  });

  it.each([
    ['name: shop\n', /:1: This is not an OpenAPI contract/],
    ['openapi: 3.1.0\npaths:\n  /a: [\n  /b: {}\n', /:\d: This is not valid YAML or JSON: /],
  ])('says on which line %j is no contract, and writes nothing', async (content, message) => {
    const out = path.join(scratchFolder(), 'admin');
    const { code, stderr } = await runCli(['scaffold', written('api.yaml', content), '--out', out]);
    expect([code, stderr, existsSync(out)]).toEqual([1, expect.stringMatching(message), false]);
  });

  it('fetches a remote reference only when asked to', async () => {
    let requests = 0;
    const server = createServer((_request, response) => {
      requests += 1;
      response.end(JSON.stringify(object({ words: text })));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const $ref = `http://127.0.0.1:${(server.address() as AddressInfo).port}/note.json`;
    const file = written(
      'api.json',
      JSON.stringify({ openapi: '3.1.0', paths: { '/notes': { post: takes({ $ref }) } } }),
    );

    const plain = await runCli(['scaffold', file, '--out', scratchFolder()]);
    expect([plain.code, requests, plain.stderr]).toEqual([
      0,
      0,
      expect.stringContaining('--fetch-refs'),
    ]);
    const fetching = await runCli(['scaffold', file, '--out', scratchFolder(), '--fetch-refs']);
    expect([fetching.code, requests, fetching.stderr]).toEqual([0, 1, '']);
  });
});
