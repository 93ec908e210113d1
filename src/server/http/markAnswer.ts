import type { FastifyReply, FastifyRequest } from 'fastify';
import { REQUEST_ID_HEADER } from './requestIdOf.ts';

/** For this host alone: the company's other hosts are not Rattan's to promise for. */
const HTTPS_FOR_A_YEAR = 'max-age=31536000';

/** Adds the headers that depend on the request: its ID, and HSTS if a trusted proxy took it over HTTPS. */
export function markAnswer(request: FastifyRequest, reply: FastifyReply): void {
  void reply.header(REQUEST_ID_HEADER, request.id);
  if (request.protocol === 'https') {
    void reply.header('strict-transport-security', HTTPS_FOR_A_YEAR);
  }
}
