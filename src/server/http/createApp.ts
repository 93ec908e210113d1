import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import fastify, {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { sql } from 'kysely';
import { describeRefusal } from '../errors/describeRefusal.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Platform } from '../Platform.ts';
import { addSite } from '../site/addSite.ts';
import { findSiteFile } from '../site/findSiteFile.ts';
import { addOperation } from './addOperation.ts';
import { logAnswer, loggerOptions, type LogOptions } from './logging.ts';
import { BODY_LIMIT_MB, parseBody } from './parseBody.ts';
import { securityHeaders } from './securityHeaders.ts';
import { toRefusal } from './toRefusal.ts';

/** The platform over HTTP: a route for each operation, the contract itself, and a health check. */
export async function createApp(
  platform: Platform,
  log: LogOptions,
  trustedProxies: string[] = [],
): Promise<FastifyInstance> {
  function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = toRefusal(error);
    if (refusal.status >= 500) request.log.error({ req: request, err: error }, 'failed');
    const { translate } = platform.call(request.headers['accept-language']);
    void reply.status(refusal.status).send(describeRefusal(refusal, translate));
  }

  const app = fastify({
    logger: loggerOptions(log),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT_MB * 1024 * 1024,
    frameworkErrors: refuse,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
  });
  app.setErrorHandler(refuse);
  app.setNotFoundHandler((request, reply) =>
    refuse(Refusal.of('errors.unknownCall'), request, reply),
  );
  acceptOnlyJson(app);

  const { contract, settings } = platform.project;
  await app.register(helmet, securityHeaders(settings.trustedOrigins ?? []));
  await app.register(cookie);

  const served = [...contract.operations.values()].filter(
    ({ feature }) => feature === undefined || platform.features.includes(feature),
  );
  const writes = new Set(served.filter(({ effect }) => effect === 'write').map(({ path }) => path));
  app.addHook('onResponse', (request, reply, done) => {
    logAnswer(request, reply, writes.has(request.routeOptions.url ?? ''));
    done();
  });
  await app.register((uploads, _, done) => {
    // An upload's body is left unread, until its handler asks for the file.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
    for (const operation of served) {
      addOperation(operation.body === 'multipart' ? uploads : app, platform, operation);
    }
    done();
  });

  app.get('/openapi.json', () => contract.document);
  app.get('/healthz', async (_, reply) => {
    await sql`select 1`.execute(platform.db);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  await addSite(app, (name) => findSiteFile(platform, name));
  return app;
}

function acceptOnlyJson(app: FastifyInstance): void {
  const accept = (type: string, parse: (bytes: Buffer) => unknown): void =>
    void app.addContentTypeParser(type, { parseAs: 'buffer' }, (_: FastifyRequest, bytes: Buffer) =>
      Promise.resolve(bytes).then(parse),
    );
  app.removeAllContentTypeParsers();
  accept('application/json', parseBody);
  accept('*', (bytes) => {
    if (bytes.length > 0) throw Refusal.of('errors.notJson');
    return {};
  });
}
