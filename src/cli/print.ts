import { pipeline } from 'node:stream/promises';
import { readOwn } from '../contract/json.ts';

/** Writes to standard output at the reader's pace. A reader who has seen enough may leave. */
export async function print(chunks: Iterable<Buffer> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(chunks, process.stdout, { end: false });
  } catch (error) {
    if (readOwn(error, 'code') !== 'EPIPE') throw error;
  }
}
