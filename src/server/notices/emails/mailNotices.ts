import type { Message } from '../../delivery/Message.ts';
import type { Platform } from '../../Platform.ts';
import { company } from '../../settings/company.ts';
import { claim, fail, finish } from './queue.ts';
import { emailLanguageFor } from './topics.ts';

/** Emails that are under way at once, so that a slow one holds up no other. */
const LANES = 4;

/** Tries every email that is due. Any number of servers may run this together. */
export async function mailNotices(platform: Platform, stopping?: AbortSignal): Promise<void> {
  const lanes = Array.from({ length: LANES }, async () => {
    while (!stopping?.aborted && (await tryNext(platform)));
  });
  // A lane that fails must not leave the others running unwatched.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/** Gives whether an email was due. */
async function tryNext(platform: Platform): Promise<boolean> {
  const claimed = await claim(platform.call());
  if (!claimed) return false;
  const message = await compose(platform, claimed.noticeId);
  const failure = message && (await platform.delivery.attempt(platform, message));
  await (failure ? fail(platform.call(), claimed, failure.error) : finish(platform.db, claimed));
  return true;
}

/** Her address and her wishes are read at each try, as she may have changed them since. */
async function compose(platform: Platform, noticeId: number): Promise<Message | undefined> {
  const { db, delivery } = platform;
  const { email, link, ...notice } = await db
    .selectFrom('notices')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'email', 'message', 'placeholders', 'link'])
    .where('notices.id', '=', noticeId)
    .executeTakeFirstOrThrow();
  const language = await emailLanguageFor(db, notice);
  if (language === undefined || email === null || !delivery.offers('email')) return undefined;

  const { translate } = platform.call(language);
  const { name, publicUrl } = await company.read(db);
  const paragraphs = [
    translate(notice.message, notice.placeholders),
    link && publicUrl && publicUrl + link,
    translate('account.push.footer', { company: name }),
  ];
  return {
    channel: 'email',
    to: email,
    subject: translate('account.push.subject', { company: name }),
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}
