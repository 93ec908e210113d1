import { once } from 'node:events';
import { readOwn } from '../../../contract/json.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import { startWorker } from '../../startWorker.ts';
import { headerKey } from './findHeader.ts';
import type { Column, Sheet } from './Sheet.ts';
import { toReply, type Reply, type Request } from './toSheet.ts';

/** Text this short is read sooner than a thread starts. */
const SMALL = 50_000;
/** The lower the bound, the sooner garbage is collected. */
const HEAP_MEGABYTES = 300;

/**
 * Reads a CSV or xlsx file as people really save it, and gives its rows by column. A file that has
 * no such table is refused with the cause. It is slow, so call it outside a transaction.
 */
export async function readSheet<Name extends string>(
  { project, translate }: Pick<Call, 'project' | 'translate'>,
  bytes: Buffer,
  columns: Record<Name, Column>,
): Promise<Sheet<Name>> {
  if (bytes.length === 0) throw Refusal.of('errors.emptyFile', {}, 'file');
  const vocabulary = new Map<string, string>();
  const required: Record<string, string> = {};
  for (const [name, { label, isRequired, aliases = [] }] of Object.entries<Column>(columns)) {
    const labels = Object.values(project.texts).flatMap((texts) => texts[label] ?? []);
    for (const header of [name, ...labels, ...aliases]) vocabulary.set(headerKey(header), name);
    if (isRequired) required[name] = translate(label);
  }

  const request = { bytes, vocabulary, required };
  const isArchive = bytes.toString('latin1', 0, 2) === 'PK';
  const reply = await (bytes.length < SMALL && !isArchive ? toReply(request) : readApart(request));
  if ('sheet' in reply) return reply.sheet;
  throw Refusal.of(reply.reason.message, reply.reason.values, 'file');
}

/** In a thread with a bounded heap, so that no file can stall the server or use up its memory. */
async function readApart(request: Request): Promise<Reply> {
  const worker = startWorker(new URL('worker', import.meta.url), {
    workerData: request,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  try {
    return ((await once(worker, 'message')) as [Reply])[0];
  } catch (error) {
    if (readOwn(error, 'code') !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return { reason: { message: 'errors.sheetTooLarge', values: {} } };
  } finally {
    await worker.terminate();
  }
}
