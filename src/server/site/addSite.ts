import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import compress from '@fastify/compress';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { FOR_GOOD, type SiteFile } from '../../../generators/compile/siteFile.ts';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { SITE_FOLDER } from '../../contract/page/site.ts';

export const APP_FOLDER = path.join(packageRoot, 'dist/app');

/** Serves the built application, and the compiled pages that it draws. */
export async function addSite(
  outer: FastifyInstance,
  fileNamed: (name: string) => SiteFile | undefined | Promise<SiteFile | undefined>,
  appFolder = APP_FOLDER,
  editPage?: (html: string) => string,
): Promise<void> {
  // Only these routes are compressed: they hold no secret that a length could give away.
  await outer.register(async (app) => {
    await app.register(compress, { encodings: ['gzip'] });
    await app.register(staticFiles, {
      root: appFolder,
      serve: false,
      cacheControl: false,
      suppressWarning: true,
    });

    app.get<{ Params: { name: string } }>(`/${SITE_FOLDER}:name`, async (request, reply) => {
      const file = await fileNamed(request.params.name);
      if (file) return reply.headers(file.headers).send(file.content);
      reply.callNotFound();
      return reply;
    });

    app.get<{ Params: { name: string } }>('/assets/:name', (request, reply) => {
      const name = `assets/${path.basename(request.params.name)}`;
      if (!existsSync(path.join(appFolder, name))) return reply.callNotFound();
      return reply.header('cache-control', FOR_GOOD).sendFile(name);
    });

    // Any other address is a route of the application, which has its own page for "not found".
    app.get('/*', (request, reply) => {
      if (!wantsPage(request)) return reply.callNotFound();
      if (existsSync(path.join(appFolder, 'index.html'))) {
        reply.header('cache-control', 'no-cache');
        if (!editPage) return reply.sendFile('index.html');
        const html = readFileSync(path.join(appFolder, 'index.html'), 'utf8');
        return reply.type('text/html; charset=utf-8').send(editPage(html));
      }
      return reply.status(503).send('The application is not built. Run `npm run build`.');
    });
  });
}

/** A program that misspells a call should get a refusal, and not a page of HTML. */
function wantsPage({ headers, url }: FastifyRequest): boolean {
  if (headers.accept?.includes('text/html')) return true;
  const isPlainPath = !/\.\w+$/.test(url.split('?')[0] ?? '');
  return isPlainPath && headers.authorization === undefined && !headers.accept?.includes('json');
}
