import { sumOf } from '../db/sumOf.ts';
import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Input, Model, Prepared } from '../operations/Handler.ts';
import { limitAtOnce } from '../operations/limitAtOnce.ts';
import { MEGABYTE } from '../operations/Upload.ts';
import { Setting } from '../settings/Setting.ts';
import type { Content } from './Content.ts';
import { keepsLibrary } from './queries.ts';
import { storeFile } from './storeFile.ts';

/** What one person's private files may add up to. */
export const storage = new Setting('storage', { megabytes: 200, files: 1000 });

/** A file is in memory while it is checked. A browser opens no more connections than this. */
const admit = limitAtOnce({ forOneUser: 6, refusal: 'errors.uploadsBusy' });

/** The handler of an upload of at most `limit` megabytes, whose bytes must pass `check`. */
export function takeUpload(
  limit: number,
  check: (bytes: Buffer) => Promise<Content>,
): Prepared<Input<'uploadFile'>, Model<'StoredFile'>> {
  return {
    async prepare(outside, { file, folder = 'private' }) {
      const caller = callerOf(outside);
      const isPrivate = folder === 'private';
      if (isPrivate) await refuseWithoutRoom(outside, 1);
      else if (!keepsLibrary(caller)) throw Refusal.of('errors.forbidden');

      const { name, content } = await admit(outside, async () => {
        const { name, bytes } = await file.read(limit);
        if (bytes.length === 0) throw Refusal.of('errors.emptyFile', {}, 'file');
        return { name, content: await check(bytes) };
      });

      return async (call) => {
        // One user's writes take turns, so uploads that arrive together cannot overrun her space.
        if (isPrivate) await refuseWithoutRoom(call, content.bytes.length);
        const stored = await storeFile(call, { ownerId: caller.id, folder, name }, content);
        if (!isPrivate) await writeLog(call, 'filePublished', stored.name, { url: stored.url });
        return stored;
      };
    },
  };
}

async function refuseWithoutRoom(call: Call, size: number): Promise<void> {
  const { megabytes, files } = await storage.read(call.db);
  const used = await call.db
    .selectFrom('files')
    .select(({ fn }) => [sumOf('size').as('bytes'), fn.countAll<bigint>().as('count')])
    .where((where) => where.and({ ownerId: callerOf(call).id, folder: 'private' }))
    .executeTakeFirstOrThrow();
  if (used.count >= files || Number(used.bytes) + size > megabytes * MEGABYTE) {
    throw Refusal.of('errors.storageFull', { megabytes, files }, 'file');
  }
}
