import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { ROWS } from './screens.ts';
import { SITES } from './sitesFolder.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

interface Answer {
  type: string;
  gzipped: Buffer;
}

const answerOf = (extension: string, content: string | Buffer): Answer => ({
  type: TYPES[extension] ?? 'application/octet-stream',
  gzipped: gzipSync(content),
});

/** One file server and one API for all contenders. A file is compressed when it is first fetched. */
export async function serveSites(): Promise<{ url: string; stop: () => void }> {
  const known = new Map([
    ['/api/products', answerOf('.json', JSON.stringify({ rows: ROWS, total: ROWS.length * 10 }))],
  ]);

  async function answer(request: IncomingMessage): Promise<Answer | undefined> {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (pathname === '/api/records') {
      await text(request);
      return answerOf('.json', '{"id":1}');
    }
    const file = path.join(SITES, pathname.replace(/\/$/, '/index.html'));
    if (!known.has(pathname) && statSync(file, { throwIfNoEntry: false })?.isFile()) {
      known.set(pathname, answerOf(path.extname(file), readFileSync(file)));
    }
    return known.get(pathname);
  }

  const server = createServer((request, response) => {
    void answer(request).then((found) => {
      if (!found) return response.writeHead(404).end();
      const headers = { 'content-type': found.type, 'content-encoding': 'gzip' };
      return response.writeHead(200, headers).end(found.gzipped);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => void server.close() };
}
