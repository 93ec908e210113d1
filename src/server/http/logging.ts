import type { FastifyReply, FastifyRequest, FastifyServerOptions } from 'fastify';
import { readOwn } from '../../contract/json.ts';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

export interface LogOptions {
  level: (typeof LOG_LEVELS)[number];
  stream: { write: (line: string) => void };
}

/** A browser's URLs carry its session key and signature, so no query is ever logged. */
const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** JSON lines. Headers, bodies, and the row values in a database's errors are left out. */
export function loggerOptions({ level, stream }: LogOptions): FastifyServerOptions['logger'] {
  return {
    level,
    stream,
    serializers: {
      req: ({ method, url, ip }) => ({ method, url: withoutQuery(url), remoteAddress: ip }),
      err: (error) => ({
        type: error.name,
        message: error.message,
        stack: error.stack ?? '',
        code: readOwn(error, 'code'),
      }),
    },
  };
}

/** Writes and refusals are worth a line. Successful reads get one only at `debug`. */
export function logAnswer(request: FastifyRequest, reply: FastifyReply, isWrite: boolean): void {
  const line = { req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
  request.log[isWrite || reply.statusCode >= 400 ? 'info' : 'debug'](line, 'answered');
}
