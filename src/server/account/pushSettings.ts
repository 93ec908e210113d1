import type { Db } from '../db/Db.ts';
import type { Model } from '../operations/Handler.ts';

type PushSettings = Model<'PushSettings'>;

/** Which of a user's notices also go by email. Until she has chosen, none does. */
export function findPushSettings(db: Db, userId: number): Promise<PushSettings | undefined> {
  return db
    .selectFrom('pushSettings')
    .select(['approvals', 'shipments', 'transfers', 'language'])
    .where('userId', '=', userId)
    .executeTakeFirst();
}

export async function savePushSettings(
  db: Db,
  userId: number,
  settings: PushSettings,
): Promise<void> {
  await db
    .insertInto('pushSettings')
    .values({ ...settings, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(settings))
    .execute();
}
