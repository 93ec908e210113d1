import { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';
import { found } from '../errors/Refusal.ts';
import { Download } from '../operations/Download.ts';
import { MEGABYTE } from '../operations/Upload.ts';
import type { FileRow } from './queries.ts';

/** A stored file as an answer. Only a picture, which was encoded here, may be shown in place. */
export function downloadOf(db: Db, file: FileRow): Download {
  const { name, mediaType, size, width, folder } = file;
  const part = (start: number, end: number): Readable =>
    Readable.from(slicesOf(db, file.id, start, end), { objectMode: false });
  const [isInline, isPublic] = [width !== null, folder !== 'private'];
  return new Download({ name, mediaType, size, content: part(0, size), part, isInline, isPublic });
}

/** A slow reader holds one slice in memory, and no connection. */
async function* slicesOf(db: Db, id: number, from: number, end: number): AsyncGenerator<Buffer> {
  for (let start = from; start < end; start += MEGABYTE) {
    const length = Math.min(MEGABYTE, end - start);
    const slice = sql`substr(content, ${start + 1}::integer, ${length}::integer)`;
    const row = await db
      .selectFrom('files')
      .select(sql<string>`encode(${slice}, 'base64')`.as('text'))
      .where('id', '=', id)
      .executeTakeFirst();
    yield Buffer.from(found(row).text, 'base64');
  }
}
