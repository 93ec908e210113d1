import type { TextKey } from '../../contract/page/basics.ts';
import type { Db } from '../db/Db.ts';
import type { Platform } from '../Platform.ts';
import { company } from '../settings/company.ts';
import { findPushSettings } from './pushSettings.ts';

/** The notices that each push setting stands for. */
const TOPICS = [
  ['approvals', /\.(approved|rejected)$/],
  ['shipments', /^notices\.order\.shipped$/],
  ['transfers', /^notices\.transfer$/],
] as const;

/** Marks a notice for email if its reader asked for that. Nothing is sent until it is committed. */
export async function queueEmail(
  db: Db,
  notice: { id: number; userId: number; message: TextKey },
): Promise<void> {
  const [topic] = TOPICS.find(([, keys]) => keys.test(notice.message)) ?? [];
  if (!topic || !(await findPushSettings(db, notice.userId))?.[topic]) return;
  await db.insertInto('unmailedNotices').values({ noticeId: notice.id }).execute();
}

/** Sends each marked notice at most once, however many servers run this. It stays on the site too. */
export async function mailNotices(platform: Platform, stopping?: AbortSignal): Promise<void> {
  const { db, delivery } = platform;
  while (!stopping?.aborted) {
    const id = await claim(db);
    if (id === undefined) return;
    const { email, language, message, placeholders } = await db
      .selectFrom('notices')
      .innerJoin('users', 'users.id', 'notices.userId')
      .innerJoin('pushSettings', 'pushSettings.userId', 'notices.userId')
      .select(['email', 'language', 'message', 'placeholders'])
      .where('notices.id', '=', id)
      .executeTakeFirstOrThrow();
    if (email === null || !delivery.offers('email')) continue;

    const { translate } = platform.call(language);
    const values = { company: (await company.read(db)).name };
    await delivery.send(platform, {
      channel: 'email',
      to: email,
      subject: translate('account.push.subject', values),
      text: `${translate(message, placeholders)}\n\n${translate('account.push.footer', values)}`,
    });
  }
}

async function claim(db: Db): Promise<number | undefined> {
  const oldest = db
    .selectFrom('unmailedNotices')
    .select('noticeId')
    .orderBy('noticeId')
    .limit(1)
    .forUpdate()
    .skipLocked();
  const claimed = await db
    .deleteFrom('unmailedNotices')
    .where('noticeId', '=', oldest)
    .returning('noticeId')
    .executeTakeFirst();
  return claimed?.noticeId;
}
