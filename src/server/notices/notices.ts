import type { JsonObject } from '../../contract/json.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import type { Context } from '../Context.ts';
import { countRows } from '../db/countRows.ts';
import type { Db } from '../db/Db.ts';
import { enqueue } from './emails/queue.ts';
import { emailLanguageFor } from './emails/topics.ts';

/**
 * Tells a user something. It is kept as a text key, and put into her language when she reads it.
 * `link` is the route at which she finds the record that it is about.
 */
export async function notify(
  { db, now }: Context,
  userId: number,
  message: TextKey,
  placeholders: JsonObject,
  link?: string,
): Promise<void> {
  const { id } = await db
    .insertInto('notices')
    .values({ userId, at: now, message, link, placeholders: JSON.stringify(placeholders) })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (await emailLanguageFor(db, { userId, message })) await enqueue({ db, now }, id);
}

export function countUnreadNotices(db: Db, userId: number): Promise<number> {
  return countRows(
    db.selectFrom('notices').where('userId', '=', userId).where('readAt', 'is', null),
  );
}
