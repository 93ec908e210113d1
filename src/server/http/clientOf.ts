import type { FastifyReply, FastifyRequest } from 'fastify';
import { REPLAYED_HEADER } from '../../contract/wire/replayedHeader.ts';
import type { Client } from '../operations/Call.ts';

const COOKIE = 'rattan_session';
const ATTRIBUTES = { path: '/', httpOnly: true, sameSite: 'strict', secure: 'auto' } as const;

/** A request's credentials, and the ways to add to its answer's headers. */
export function clientOf(request: FastifyRequest, reply: FastifyReply): Client {
  return {
    key: /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1],
    cookie: request.cookies[COOKIE],
    setCookie(value, lifetime) {
      const maxAge = lifetime === undefined ? undefined : lifetime / 1000;
      void reply.setCookie(COOKIE, value, { ...ATTRIBUTES, maxAge });
    },
    clearCookie() {
      void reply.clearCookie(COOKIE, ATTRIBUTES);
    },
    markReplayed() {
      void reply.header(REPLAYED_HEADER, 'true');
    },
  };
}
