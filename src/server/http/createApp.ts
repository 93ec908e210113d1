import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import proxyAddr from '@fastify/proxy-addr';
import fastify, {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import { sql } from 'kysely';
import { isTurnedOn } from '../../contract/page/menu.ts';
import { describeRefusal } from '../errors/describeRefusal.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Platform } from '../Platform.ts';
import { addSite } from '../site/addSite.ts';
import { findSiteFile } from '../site/findSiteFile.ts';
import { addOperation, routeOf } from './addOperation.ts';
import { logAnswer, loggerOptions, type LogOptions } from './logging.ts';
import { markAnswer } from './markAnswer.ts';
import { BODY_LIMIT_MB, parseBody } from './parseBody.ts';
import { requestIdOf } from './requestIdOf.ts';
import { securityHeaders } from './securityHeaders.ts';
import { toRefusal } from './toRefusal.ts';

export interface AppOptions {
  log: LogOptions;
  /** The addresses and ranges whose `X-Forwarded-*` and `X-Request-Id` headers are believed. */
  trustedProxies?: string[] | undefined;
  /** Hears of each answer. What is no operation of the contract is called `other`. */
  onAnswer?: ((operation: string, status: number, milliseconds: number) => void) | undefined;
}

/** The platform over HTTP: a route for each operation, the contract itself, and a health check. */
export async function createApp(
  platform: Platform,
  { log, trustedProxies = [], onAnswer }: AppOptions,
): Promise<FastifyInstance> {
  function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const refusal = toRefusal(error);
    if (refusal.status >= 500) request.log.error({ req: request, err: error }, 'failed');
    const { translate } = platform.call(request.headers['accept-language']);
    const answer = describeRefusal(refusal, translate);
    if (refusal.status === 500) {
      answer.message = translate('answer.withReference', {
        message: answer.message,
        id: request.id,
      });
    }
    // A malformed address is refused before any hook has run.
    markAnswer(request, reply);
    void reply.status(refusal.status).send(answer);
  }

  const isTrusted = proxyAddr.compile(trustedProxies);
  const app = fastify({
    genReqId: (request) => requestIdOf(request, isTrusted),
    logger: loggerOptions(log),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT_MB * 1024 * 1024,
    frameworkErrors: refuse,
    trustProxy: trustedProxies.length > 0 && isTrusted,
  });
  app.addHook('onRequest', (request, reply, done) => {
    markAnswer(request, reply);
    done();
  });
  app.setErrorHandler(refuse);
  app.setNotFoundHandler((request, reply) =>
    refuse(Refusal.of('errors.unknownCall'), request, reply),
  );
  acceptOnlyJson(app);

  const { contract, settings } = platform.project;
  await app.register(helmet, securityHeaders(settings.trustedOrigins ?? []));
  await app.register(cookie);

  const served = [...contract.operations.values()].filter((operation) =>
    isTurnedOn(operation, platform.features),
  );
  const byRoute = new Map(served.map((one) => [`${one.method} ${routeOf(one)}`, one]));
  app.addHook('onResponse', (request, reply, done) => {
    const operation = byRoute.get(`${request.method} ${request.routeOptions.url}`);
    logAnswer(request, reply, operation?.effect === 'write');
    onAnswer?.(operation?.id ?? 'other', reply.statusCode, reply.elapsedTime);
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
    await sql`select 1`.execute(platform.callsDb);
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
