import { readFile } from 'node:fs/promises';
import path from 'node:path';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import { siteFile } from '../../../../generators/compile/siteFile.ts';
import { menuFor } from '../../../../src/contract/page/menu.ts';
import { securityHeaders } from '../../../../src/server/http/securityHeaders.ts';
import { APP_FOLDER } from '../../../../src/server/site/addSite.ts';
import { compileFiles } from '../../writeProject.ts';
import { officeProject, type Variant } from './project.ts';

export interface Office {
  /** The application's base, which is a sub-path. */
  url: string;
  /** Accounts by their session's key. */
  sessions: Map<string, string>;
  notes: { id: number; text: string }[];
  /** Changes the project under the running server. */
  publish: (variant: Variant) => Promise<void>;
  close: () => Promise<void>;
}

const BASE = '/office/';

/** Serves the built shell with the office project, and an API in memory that lets anyone in. */
export async function startOffice(variant: Variant = {}): Promise<Office> {
  const sessions: Office['sessions'] = new Map();
  const notes = Array.from({ length: 120 }, (_, index) => ({
    id: index + 1,
    text: `Memo ${index + 1}`,
  }));
  let compiled: CompiledProject;

  const app = fastify({ forceCloseConnections: true });
  await app.register(helmet, securityHeaders([]));
  await app.register(staticFiles, {
    root: path.join(APP_FOLDER, 'assets'),
    prefix: `${BASE}assets/`,
  });
  app.get<{ Params: { name: string } }>(`${BASE}ui/:name`, ({ params }, reply) => {
    const file = siteFile(compiled, params.name, []);
    return file ? reply.headers(file.headers).send(file.content) : reply.callNotFound();
  });
  app.get(`${BASE}*`, async (_, reply) => {
    const html = await readFile(path.join(APP_FOLDER, 'index.html'), 'utf8');
    return reply.type('text/html').send(html.replace('<base href="/"', `<base href="${BASE}"`));
  });
  app.get('/elsewhere', (_, reply) =>
    reply
      .type('text/html')
      .send('<title>Elsewhere</title><link rel="icon" href="data:,"><p>Far away'),
  );
  addApi(app, { sessions, notes }, () => compiled);

  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  async function publish(next: Variant): Promise<void> {
    const result = await compileFiles(officeProject(origin, next));
    if (result.problems.length > 0) throw new Error(result.problems.join('\n'));
    compiled = result.compiled;
  }
  await publish(variant);
  return { url: origin + BASE, sessions, notes, publish, close: () => app.close() };
}

function addApi(
  app: FastifyInstance,
  { sessions, notes }: Pick<Office, 'sessions' | 'notes'>,
  compiled: () => CompiledProject,
): void {
  const whoIs = (key = '') => {
    const name = sessions.get(key);
    if (!name && compiled().site.profile.session) {
      throw Object.assign(new Error('Sign in.'), { statusCode: 401 });
    }
    return { name, role: name === 'boss' ? 'boss' : 'clerk', permissions: [] };
  };
  app.post<{ Body: { account: string } }>('/api/session', ({ body }) => {
    const key = crypto.randomUUID();
    sessions.set(key, body.account);
    return { key, id: body.account };
  });
  app.delete('/api/session', ({ headers }) => ({
    ended: sessions.delete(headers.authorization ?? ''),
  }));
  app.get('/api/me', ({ headers }) => whoIs(headers.authorization));
  app.get('/api/menu', ({ headers }) => ({
    menu: menuFor(compiled().menu, whoIs(headers.authorization), (key) => key),
    permissions: [],
  }));
  app.get('/api/notes', ({ headers }) => whoIs(headers.authorization) && notes);
  app.post<{ Body: { text: string } }>('/api/notes', ({ headers, body }) => {
    whoIs(headers.authorization);
    notes.push({ id: notes.length + 1, text: body.text });
    return {};
  });
}
