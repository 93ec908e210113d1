import type { JsonObject } from '../../contract/json.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import { queueEmail } from '../account/noticeEmails.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';

/** Tells a user something. It is kept as a text key, and put into her language when she reads it. */
export async function notify(
  { db, now }: Context,
  userId: number,
  message: TextKey,
  placeholders: JsonObject,
): Promise<void> {
  const { id } = await db
    .insertInto('notices')
    .values({ userId, at: now, message, placeholders: JSON.stringify(placeholders) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await queueEmail(db, { id, userId, message });
}

export async function countUnreadNotices(db: Db, userId: number): Promise<number> {
  const { count } = await db
    .selectFrom('notices')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('userId', '=', userId)
    .where('readAt', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(count);
}
