import type { Selectable } from 'kysely';
import { findPushSettings } from '../account/pushSettings.ts';
import type { Context } from '../Context.ts';
import type { Tables } from '../db/Db.ts';
import type { Platform } from '../Platform.ts';
import { company } from '../settings/company.ts';
import { DAY, later, MINUTE } from '../time/Clock.ts';

const RETRY_AFTER = 10 * MINUTE;
const TRIED_FOR = 3 * DAY;

const CHANNELS = [
  ['phone', 'sms'],
  ['email', 'email'],
] as const;

/**
 * Call it before a user's phone or email is replaced. Once that is committed the old one is told, as
 * whoever took her account would be the only one to read a notice on the site.
 */
export async function warnOldContacts(
  { db, now, caller, language }: Context & { language: string },
  userId: number,
  next: { phone?: string | undefined; email?: string | undefined },
): Promise<void> {
  const old = await db
    .selectFrom('users')
    .select(['account', 'phone', 'email'])
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const chosen = (await findPushSettings(db, userId))?.language;
  const warning = {
    account: old.account,
    language: chosen ?? (caller?.id === userId ? language : null),
    createdAt: now,
    dueAt: now,
  };
  for (const [column, channel] of CHANNELS) {
    const recipient = old[column];
    if (recipient === null || (next[column] ?? recipient) === recipient) continue;
    await db
      .insertInto('contactWarnings')
      .values({ ...warning, channel, recipient })
      .execute();
  }
}

/** Sends each warning that is due. One that is not taken is tried again, for three days. */
export async function sendContactWarnings(
  platform: Platform,
  stopping?: AbortSignal,
): Promise<void> {
  const { db, delivery, clock } = platform;
  while (!stopping?.aborted) {
    const warning = await claim({ db, now: clock() });
    if (!warning) return;
    const { id, channel, recipient, account, language, createdAt } = warning;
    const { translate } = platform.call(language ?? undefined);
    const values = { account, company: (await company.read(db)).name };
    const subject = translate('contactWarning.subject', values);
    const text = translate(`contactWarning.${channel}`, values);
    const isOver =
      !delivery.offers(channel) ||
      (await delivery.send(platform, { channel, to: recipient, subject, text })) ||
      clock() >= later(createdAt, TRIED_FOR);
    if (isOver) await db.deleteFrom('contactWarnings').where('id', '=', id).execute();
  }
}

/** Putting off its next try keeps other servers from it. */
function claim({ db, now }: Context): Promise<Selectable<Tables['contactWarnings']> | undefined> {
  const oldest = db
    .selectFrom('contactWarnings')
    .select('id')
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('contactWarnings')
    .set({ dueAt: later(now, RETRY_AFTER) })
    .where('id', '=', oldest)
    .returningAll()
    .executeTakeFirst();
}
