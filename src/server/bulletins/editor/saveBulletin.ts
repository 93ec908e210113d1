import type { Db } from '../../db/Db.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { requireLibraryFile } from '../../files/requireLibraryFile.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { tidyTexts } from '../texts.ts';
import { change, lockVersion, logged } from './changes.ts';

/** Adds a draft, or replaces a bulletin and leaves its stage as it is. */
export async function saveBulletin(
  call: Call,
  input: Input<'saveBulletin'>,
): Promise<Model<'BulletinVersion'>> {
  const { db, now } = call;
  const stored =
    input.id === undefined ? undefined : await lockVersion(db, input.id, input.version);
  const ifBlank = stored?.stage === 'published' ? now : null;
  const startsAt = input.startsAt ? new Date(input.startsAt) : ifBlank;
  const endsAt = input.endsAt ? new Date(input.endsAt) : null;
  if (endsAt && endsAt <= (startsAt ?? now))
    throw Refusal.of('errors.bulletinPeriod', {}, 'endsAt');

  const { kind, isPinned = false, pictures = [] } = input;
  const columns = {
    kind,
    isPinned,
    startsAt,
    endsAt,
    texts: JSON.stringify(tidyTexts(input.texts)),
  };
  const saved = stored
    ? await change(call, stored, columns)
    : await db
        .insertInto('bulletins')
        .values({ ...columns, changedAt: now, changedBy: callerOf(call).id })
        .returningAll()
        .executeTakeFirstOrThrow();
  await savePictures(db, saved.id, pictures);
  return logged(call, 'bulletinSaved', saved);
}

async function savePictures(db: Db, bulletinId: number, urls: string[]): Promise<void> {
  await db.deleteFrom('bulletinPictures').where('bulletinId', '=', bulletinId).execute();
  for (const [position, url] of urls.entries()) {
    const fileId = await requireLibraryFile(db, url, 'image', 'pictures');
    await db.insertInto('bulletinPictures').values({ bulletinId, position, fileId }).execute();
  }
}
