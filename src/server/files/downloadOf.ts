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
  const content = Readable.from(slicesOf(db, file), { objectMode: false });
  const [isInline, isPublic] = [width !== null, folder !== 'private'];
  return new Download({ name, mediaType, size, content, isInline, isPublic });
}

/** A slow reader holds one slice in memory, and no connection. */
async function* slicesOf(db: Db, { id, size }: FileRow): AsyncGenerator<Buffer> {
  for (let start = 1; start <= size; start += MEGABYTE) {
    const slice = sql`substr(content, ${start}::integer, ${MEGABYTE}::integer)`;
    const row = await db
      .selectFrom('files')
      .select(sql<string>`encode(${slice}, 'base64')`.as('text'))
      .where('id', '=', id)
      .executeTakeFirst();
    yield Buffer.from(found(row).text, 'base64');
  }
}
