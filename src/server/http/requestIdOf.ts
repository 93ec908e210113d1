import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Enough for a UUID or a trace ID, and safe in a header, a log and a message. */
const WELL_FORMED = /^[\w.:=-]{1,100}$/;

/** The ID that a trusted proxy gave a request, or a new one that is short enough to read out. */
export function requestIdOf(
  { headers, socket }: IncomingMessage,
  isTrusted: (address: string, hop: number) => boolean,
): string {
  const given = headers[REQUEST_ID_HEADER];
  const isBelieved =
    typeof given === 'string' &&
    WELL_FORMED.test(given) &&
    isTrusted(socket.remoteAddress ?? '', 0);
  return isBelieved ? given : randomUUID().slice(0, 13);
}
