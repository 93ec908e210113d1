import type { Context } from '../Context.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Model } from '../operations/Handler.ts';
import { allFiles, PRIVATE_PATH, toFile } from './queries.ts';

export interface FileClaim {
  url: string;
  ownerId: number;
  /** The input that holds the URL. A refusal stands beside it. */
  field: string;
  isImage?: boolean;
}

/**
 * Gives the private file that a form names by its URL, or refuses unless it is this owner's. Store
 * its `id` in a column that references `files`, and it cannot be deleted while that record lasts.
 */
export async function requireOwnFile(
  { db }: Pick<Context, 'db'>,
  { url, ownerId, field, isImage = false }: FileClaim,
): Promise<Model<'StoredFile'>> {
  const key = url.startsWith(PRIVATE_PATH) ? url.slice(PRIVATE_PATH.length) : '';
  const row = await allFiles(db)
    .where((where) => where.and({ key, ownerId, folder: 'private' }))
    .forKeyShare()
    .executeTakeFirst();
  if (!row) throw Refusal.of('errors.unknownFile', {}, field);
  if (isImage && row.width === null) throw Refusal.of('errors.notAnImage', {}, field);
  return toFile(row);
}
