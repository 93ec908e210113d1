import type { ExpressionBuilder, ExpressionWrapper, Selectable } from 'kysely';
import type { SelectQueryBuilder, SqlBool } from 'kysely';
import type { Caller } from '../auth/Caller.ts';
import type { Db, Tables } from '../db/Db.ts';
import type { Model } from '../operations/Handler.ts';

export type FileRow = Omit<Selectable<Tables['files']>, 'content'>;

export const FILE_COLUMNS = [
  'id',
  'key',
  'ownerId',
  'folder',
  'name',
  'mediaType',
  'size',
  'width',
  'height',
  'createdAt',
] as const;

export const PRIVATE_PATH = '/file/private/';
export const PUBLIC_PATH = '/file/public/';

export function allFiles(db: Db): SelectQueryBuilder<Tables, 'files', FileRow> {
  return db.selectFrom('files').select(FILE_COLUMNS);
}

export function keepsLibrary({ permissions }: Caller): boolean {
  return permissions.includes('admin.media.manage');
}

/** The files that a user lists and deletes: her own private ones, and the library if she keeps it. */
export function managedBy(
  caller: Caller,
): (where: ExpressionBuilder<Tables, 'files'>) => ExpressionWrapper<Tables, 'files', SqlBool> {
  return (where) => {
    const own = where.and({ folder: 'private', ownerId: caller.id });
    return keepsLibrary(caller) ? where.or([own, where('folder', '<>', 'private')]) : own;
  };
}

export function toFile(row: FileRow): Model<'StoredFile'> {
  const { id, key, folder, name, mediaType, size, width, height, createdAt } = row;
  const url = (folder === 'private' ? PRIVATE_PATH : PUBLIC_PATH) + key;
  return {
    id,
    key,
    url,
    folder,
    name,
    mediaType,
    size,
    width,
    height,
    createdAt: createdAt.toISOString(),
  };
}
