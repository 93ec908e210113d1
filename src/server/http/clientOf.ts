import type { FastifyReply, FastifyRequest } from 'fastify';
import { REPLAYED_HEADER } from '../../contract/wire/replayedHeader.ts';
import type { Client } from '../operations/Call.ts';

const COOKIE = 'rattan_session';
/** `auto` makes it Secure when a trusted proxy says that the call came over HTTPS. */
const ATTRIBUTES = { path: '/', httpOnly: true, sameSite: 'strict', secure: 'auto' } as const;
const LONGEST_USER_AGENT = 400;

/** A request's credentials, and the ways to add to its answer's headers. */
export function clientOf(request: FastifyRequest, reply: FastifyReply): Client {
  return {
    key: /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1],
    cookie: request.cookies[COOKIE],
    userAgent: request.headers['user-agent']?.slice(0, LONGEST_USER_AGENT),
    origin: `${request.protocol}://${request.host}`,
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
