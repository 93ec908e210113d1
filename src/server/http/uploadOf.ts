import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { Refusal } from '../errors/Refusal.ts';
import { MEGABYTE, type Upload, type UploadedFile } from '../operations/Upload.ts';

const FIELD = 'file';

/** Room for a multipart body's boundaries, headers and signature fields. */
const ENVELOPE = 64 * 1024;

/** The `file` of a multipart request. It may have no other part, except the `ignored` fields. */
export function uploadOf(request: IncomingMessage, ignored: readonly string[]): Upload {
  return {
    async read(limit) {
      try {
        return await readFile(request, ignored, limit);
      } finally {
        // The rest is thrown away as it comes. A sender that was cut off would never see the refusal.
        request.unpipe().removeAllListeners('data').resume();
      }
    },
  };
}

function readFile(
  request: IncomingMessage,
  ignored: readonly string[],
  limit: number,
): Promise<UploadedFile> {
  const { 'content-type': type = '', 'content-length': length } = request.headers;
  const fileSize = limit * MEGABYTE;
  const tooLarge = Refusal.of('errors.fileTooLarge', { limit }, FIELD);
  if (Number(length) > fileSize + ENVELOPE) throw tooLarge;
  const parser = parserFor(type, fileSize);

  return new Promise((resolve, reject) => {
    const malformed = (): void => reject(Refusal.of('errors.malformedUpload'));
    const unknown = (field: string): void =>
      reject(new Refusal([{ message: 'validation.unknownField', values: {}, path: [field] }]));
    const chunks: Buffer[] = [];
    let name: string | undefined;
    let received = 0;

    parser.on('file', (field, file, filename: string | undefined) => {
      if (field !== FIELD) unknown(field);
      name = filename ?? '';
      file.on('data', (chunk: Buffer) => chunks.push(chunk));
      file.on('limit', () => reject(tooLarge)).on('error', malformed);
    });
    parser.on('field', (field) => {
      if (field !== FIELD && !ignored.includes(field)) unknown(field);
    });
    parser.on('filesLimit', () => reject(Refusal.of('errors.oneFile', {}, FIELD)));
    parser.on('error', malformed).on('finish', () => {
      if (name === undefined) reject(Refusal.of('errors.oneFile', {}, FIELD));
      else resolve({ name, bytes: Buffer.concat(chunks.splice(0)) });
    });

    finished(request, (error) => error && malformed());
    request.on('data', (chunk: Buffer) => {
      received += chunk.length;
      if (received > fileSize + ENVELOPE) reject(tooLarge);
    });
    request.pipe(parser);
  });
}

function parserFor(type: string, fileSize: number): BusboyInstance {
  if (!/^multipart\/form-data\b/i.test(type)) throw Refusal.of('errors.notMultipart');
  try {
    return new Busboy({ headers: { 'content-type': type }, limits: { files: 1, fileSize } });
  } catch {
    throw Refusal.of('errors.malformedUpload');
  }
}
