import { constants } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const NEWLINE = 0x0a;

/** A gzip file's lines, a few at a time, each with its line end if it has one. */
export async function* readLines(file: string): AsyncGenerator<Buffer[]> {
  const unpacked = createGunzip({ chunkSize: 256 * 1024 });
  // A failure of either stream reaches the loop below.
  pipeline(createReadStream(file), unpacked, () => undefined);

  let begun: Buffer[] = [];
  let length = 0;
  for await (const chunk of unpacked as AsyncIterable<Buffer>) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      const rest = chunk.subarray(start, end);
      lines.push(length === 0 ? rest : Buffer.concat([...begun, rest]));
      [begun, length] = [[], 0];
    }
    begun.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > constants.MAX_STRING_LENGTH) throw new Error('a line is too long');
    yield lines;
  }
  if (length > 0) yield [Buffer.concat(begun)];
}
