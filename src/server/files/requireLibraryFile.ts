import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { allFiles, PUBLIC_PATH } from './queries.ts';

/** The ID of the library's picture or video that a form names by its URL. It cannot go meanwhile. */
export async function requireLibraryFile(
  db: Db,
  url: string,
  kind: 'image' | 'video',
  field: string,
): Promise<number> {
  const key = url.startsWith(PUBLIC_PATH) ? url.slice(PUBLIC_PATH.length) : '';
  const file = await allFiles(db)
    .where('key', '=', key)
    .where('folder', '<>', 'private')
    .forKeyShare()
    .executeTakeFirst();
  if (!file) throw Refusal.of('errors.notInLibrary', {}, field);
  if (!file.mediaType.startsWith(`${kind}/`)) {
    throw Refusal.of(kind === 'image' ? 'errors.notAnImage' : 'errors.notAVideo', {}, field);
  }
  return file.id;
}
