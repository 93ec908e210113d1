import { createHash } from 'node:crypto';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Context } from '../Context.ts';
import { FORMAT, VERSION, type Header, type Summary } from './format.ts';
import { withMoment, type Moment } from './withMoment.ts';

/** Several times as quick as the default, for a slightly larger file. */
const LEVEL = 2;

/** Writes the database as it stands now, as fast as `sink` takes it, and ends `sink`. */
export async function writeBackup(
  { db, now }: Context,
  sink: Writable,
  signal?: AbortSignal,
): Promise<Summary> {
  const summary: Summary = { takenAt: now.toISOString(), tables: 0, rows: 0 };

  async function* linesOf({ migrations, tables, sequences }: Moment): AsyncGenerator<string[]> {
    const { takenAt } = summary;
    const header: Header = { format: FORMAT, version: VERSION, takenAt, migrations };
    yield [JSON.stringify(header)];
    for (const { table, columns, next } of tables) {
      summary.tables += 1;
      yield [JSON.stringify({ table, columns })];
      for (let rows = await next(); rows.length > 0; rows = await next()) {
        summary.rows += rows.length;
        yield rows;
      }
    }
    for (const sequence of sequences) yield [JSON.stringify(sequence)];
  }

  await withMoment(db, (moment) => {
    const bytes = Readable.from(withChecksum(linesOf(moment)), { objectMode: false });
    return pipeline(bytes, createGzip({ level: LEVEL, chunkSize: 256 * 1024 }), sink, { signal });
  });
  return summary;
}

async function* withChecksum(batches: AsyncIterable<string[]>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const lines of batches) {
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    hash.update(bytes);
    yield bytes;
  }
  yield Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
}
