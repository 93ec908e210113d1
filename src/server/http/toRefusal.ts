import { readOwn } from '../../contract/json.ts';
import { isDiskFull, isTimedOut, isUnavailable } from '../db/failures.ts';
import { Refusal } from '../errors/Refusal.ts';
import { BODY_LIMIT_MB } from './parseBody.ts';

/** What the caller is told about an error. Of a fault in the server she learns no detail. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;

  // Fastify and its plugins mark what is the caller's fault with a status.
  const status = Number(readOwn(error, 'statusCode'));
  if (status === 404) return Refusal.of('errors.notFound');
  if (status === 413) return Refusal.of('errors.bodyTooLarge', { limit: BODY_LIMIT_MB });
  if (status === 415) return Refusal.of('errors.notJson');
  if (status >= 400 && status < 500) return Refusal.of('errors.malformedRequest');
  if (isDiskFull(error)) return Refusal.of('errors.diskFull');
  if (isTimedOut(error)) return Refusal.of('errors.busy');
  return Refusal.of(isUnavailable(error) ? 'errors.unavailable' : 'errors.internal');
}
