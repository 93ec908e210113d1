import { sql } from 'kysely';
import { randomSecret } from '../auth/secrets.ts';
import type { Context } from '../Context.ts';
import type { Model } from '../operations/Handler.ts';
import type { Content } from './Content.ts';
import { nameFile } from './nameFile.ts';
import { FILE_COLUMNS, toFile } from './queries.ts';

export interface Placement {
  ownerId: number;
  folder: Model<'FileFolder'>;
  name: string;
}

/** Keeps content that has been checked. */
export async function storeFile(
  { db, now }: Context,
  { ownerId, folder, name }: Placement,
  { bytes, extensions, ...described }: Content,
): Promise<Model<'StoredFile'>> {
  const row = await db
    .insertInto('files')
    .values({
      ...described,
      key: randomSecret(24),
      ownerId,
      folder,
      name: nameFile(name, extensions),
      size: bytes.length,
      // The embedded database's driver converts raw bytes one at a time.
      content: sql<Uint8Array>`decode(${bytes.toString('base64')}, 'base64')`,
      createdAt: now,
    })
    .returning(FILE_COLUMNS)
    .executeTakeFirstOrThrow();
  return toFile(row);
}
