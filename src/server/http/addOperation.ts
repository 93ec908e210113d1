import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import { readOwn } from '../../contract/json.ts';
import { toCaller } from '../auth/Caller.ts';
import { isLiveCookie, resumeSession } from '../auth/sessions.ts';
import { Refusal } from '../errors/Refusal.ts';
import { authorize } from '../operations/authorize.ts';
import type { Call, Client } from '../operations/Call.ts';
import { Download } from '../operations/Download.ts';
import type { Platform } from '../Platform.ts';
import { checkStamp, stampFields } from './checkStamp.ts';
import { clientOf } from './clientOf.ts';
import { refuseUnsafe } from './parseBody.ts';
import { readInput } from './readInput.ts';
import { sendDownload } from './sendDownload.ts';
import { uploadOf } from './uploadOf.ts';

/** The operations that answer from pages, the menu or dictionaries. No other pays for the check. */
const READING_PUBLICATIONS = new Set(['system', 'exports', 'reports', 'studio', 'feedback']);

/** Adds the route of one of the contract's operations. */
export function addOperation(
  app: FastifyInstance,
  platform: Platform,
  operation: ContractOperation,
): void {
  const stamp = platform.project.settings.profile?.stamp;
  const ignored = stampFields(stamp);
  const code = operation.answers[operation.successStatus]?.schema?.properties?.code?.const;
  const readsPublications = operation.tags.some((tag) => READING_PUBLICATIONS.has(tag));
  const changesClients = operation.tags.includes('clients') && operation.effect !== 'read';
  // A file is slow on the wire and not in the database, so it needs no freedom from time-outs.
  const db = operation.slow && !operation.tags.includes('files') ? platform.db : platform.callsDb;
  const calls = new WeakMap<FastifyRequest, Call>();

  app.route({
    method: operation.method,
    url: routeOf(operation),

    // This runs before the body is read, so a stranger's body is never parsed.
    async onRequest(request, reply) {
      void reply.header('cache-control', 'no-store');
      if (readsPublications) await platform.publications.catchUp(platform.callsDb);
      const visit = visitOf(platform, request, reply);
      const call = operation.isPublic ? visit : await signedIn(platform, visit);
      await checkStamp(stamp, platform.clients, request.query, call.caller);
      authorize(call, operation);
      calls.set(request, call);
    },

    async handler(request, reply) {
      const admitted = calls.get(request);
      if (!admitted) throw Refusal.of('errors.notSignedIn');
      refuseUnsafe(request.body);
      await checkStamp(stamp, platform.clients, request.body, admitted.caller);
      const input = readInput(request, operation, ignored);
      if (operation.parameters.length > 0) refuseUnsafe(input);
      if (operation.body === 'multipart') input.file = uploadOf(request.raw, ignored);

      const key = readOwn(request.headers, operation.idempotencyHeader?.toLowerCase() ?? '');
      // The time is taken again, so that a slowly sent body cannot backdate a call.
      const call = {
        ...admitted,
        db,
        now: platform.clock(),
        idempotencyKey: typeof key === 'string' ? key : undefined,
      };
      const data = await platform.operations.invokeByName(call, operation.id, input);
      if (changesClients) platform.clients.forget();
      if (data instanceof Download) return sendDownload(reply, data);
      return { code, message: call.translate('answer.ok'), data };
    },
  });
}

/** An operation's path, as Fastify writes it. */
export function routeOf({ path }: ContractOperation): string {
  return path.replace(/\{([^}]+)\}/g, ':$1');
}

type Visit = Call & { client: Client };

function visitOf(platform: Platform, request: FastifyRequest, reply: FastifyReply): Visit {
  const call = platform.call(request.headers['accept-language']);
  return { ...call, db: platform.callsDb, address: request.ip, client: clientOf(request, reply) };
}

async function signedIn(platform: Platform, visit: Visit): Promise<Call> {
  const { client } = visit;
  try {
    const user = await resumeSession(visit, client);
    return { ...visit, caller: toCaller(user, platform.project.contract.permissions) };
  } catch (error) {
    // A late call with an old key must not take the cookie from the session that replaced it.
    if (
      error instanceof Refusal &&
      !(client.cookie && (await isLiveCookie(visit, client.cookie)))
    ) {
      client.clearCookie();
    }
    throw error;
  }
}
