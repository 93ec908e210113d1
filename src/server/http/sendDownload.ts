import { finished, type Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Download } from '../operations/Download.ts';
import { DAY, MINUTE } from '../time/Clock.ts';
import { contentDisposition } from './contentDisposition.ts';
import { readRange } from './readRange.ts';

const PUBLIC_CACHE = `public, max-age=${(30 * DAY) / 1000}, immutable`;

/** A client that takes nothing for this long has gone, whatever its connection says. */
const PATIENCE = 2 * MINUTE;

/** Answers with a file. Opened by itself in a browser, it can run nothing. */
export function sendDownload(reply: FastifyReply, { parts }: Download): FastifyReply {
  const { name, mediaType, size, part, isInline, isPublic } = parts;
  const range = part && readRange(reply.request.headers.range, size ?? 0);
  const content = range ? part(range.start, range.end) : parts.content;
  void reply.headers({
    'content-type': mediaType,
    'content-disposition': contentDisposition(isInline ? 'inline' : 'attachment', name),
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    ...(size !== undefined && { 'content-length': size }),
    ...(part && { 'accept-ranges': 'bytes' }),
    ...(range && {
      'content-length': range.end - range.start,
      'content-range': `bytes ${range.start}-${range.end - 1}/${size}`,
    }),
    ...(isPublic && {
      'cache-control': PUBLIC_CACHE,
      'cross-origin-resource-policy': 'cross-origin',
    }),
  });
  if (range) void reply.code(206);
  if (typeof content !== 'string') tie(content, reply);
  return reply.send(content);
}

/** However the answer ends, the stream ends with it and lets go of what it holds. */
function tie(content: Readable, reply: FastifyReply): void {
  const { raw: response, log, request } = reply;
  response.setTimeout(PATIENCE, () => response.destroy());
  finished(response, () => content.destroy());
  content.on('error', (err) => {
    if (!response.destroyed) log.error({ req: request, err }, 'download failed');
    // Before the first byte there is still time for a refusal, which is no file to save or cache.
    if (!response.headersSent) {
      void reply.removeHeader('content-disposition').header('cache-control', 'no-store');
      response.removeHeader('content-disposition');
    }
  });
}
