import { sql } from 'kysely';
import { isStillReferenced } from '../db/failures.ts';
import { readPage } from '../db/readPage.ts';
import { sumOf } from '../db/sumOf.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { checkAttachment } from './checkAttachment.ts';
import { cleanImage } from './cleanImage.ts';
import { downloadOf } from './downloadOf.ts';
import { allFiles, FILE_COLUMNS, keepsLibrary, managedBy, toFile } from './queries.ts';
import { takeUpload } from './takeUpload.ts';

const IMAGE_LIMIT_MB = 10;
const ATTACHMENT_LIMIT_MB = 20;
const LIBRARY: Model<'FileFolder'>[] = ['products', 'bulletins', 'company', 'general'];

export const fileHandlers = {
  uploadImage: takeUpload(IMAGE_LIMIT_MB, cleanImage),
  uploadFile: takeUpload(ATTACHMENT_LIMIT_MB, checkAttachment),

  async getFileFolders(call) {
    const caller = callerOf(call);
    const totals = await call.db
      .selectFrom('files')
      .select(({ fn }) => ['folder', sumOf('size').as('size'), fn.countAll<bigint>().as('count')])
      .where(managedBy(caller))
      .groupBy('folder')
      .execute();
    const folders = [...(keepsLibrary(caller) ? LIBRARY : []), 'private' as const].map((value) => {
      const { count = 0n, size = 0n } = totals.find(({ folder }) => folder === value) ?? {};
      const label = call.translate(`fileFolder.${value}`);
      return { value, label, count: Number(count), size: Number(size) };
    });
    return { folders };
  },

  async listFiles(call, input) {
    const { folder, search = '' } = input;
    const part = search.normalize('NFC').trim();
    const query = allFiles(call.db)
      .where(managedBy(callerOf(call)))
      .where((where) => where.and({ folder }))
      .where(sql<boolean>`strpos(lower(name), lower(${part})) > 0`);
    const { rows, total } = await readPage(call.db, query, input, {
      keys: { createdAt: 'createdAt', name: 'name', size: 'size' },
      unique: 'id',
    });
    return { rows: rows.map(toFile), total };
  },

  async deleteFiles(call, { ids }) {
    const rows = await call.db
      .deleteFrom('files')
      .where('id', 'in', ids)
      .where(managedBy(callerOf(call)))
      .returning(FILE_COLUMNS)
      .execute()
      .catch((error: unknown) => {
        throw isStillReferenced(error) ? Refusal.of('errors.fileInUse') : error;
      });
    if (rows.length < new Set(ids).size) throw Refusal.of('errors.notFound');
    for (const { folder, name, url } of rows.map(toFile)) {
      if (folder !== 'private') await writeLog(call, 'fileDeleted', name, { url });
    }
    return { deleted: rows.length };
  },

  async getPrivateFile(call, { key }) {
    const { id, permissions } = callerOf(call);
    const ownerId = permissions.includes('admin.file.read') ? undefined : id;
    const query = allFiles(call.db).where((where) =>
      where.and({ key, ownerId, folder: 'private' }),
    );
    return downloadOf(call.db, found(await query.executeTakeFirst()));
  },

  async getPublicFile({ db }, { key }) {
    const query = allFiles(db).where('key', '=', key).where('folder', '<>', 'private');
    return downloadOf(db, found(await query.executeTakeFirst()));
  },
} satisfies Partial<Handlers>;
