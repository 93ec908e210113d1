import type { Db } from '../db/Db.ts';
import { DAY, later, type Clock } from '../time/Clock.ts';
import type { Sender, Senders } from './Message.ts';

const KEPT_FOR = 7 * DAY;

/** A demo's people are invented, so what is sent to them stays in the database, for a week. */
export function outboxSenders(db: Db, clock: Clock): Senders {
  const keep: Sender = async ({ to, ...message }) => {
    const at = clock();
    await db
      .insertInto('outbox')
      .values({ ...message, recipient: to, at })
      .execute();
    await db.deleteFrom('outbox').where('at', '<', later(at, -KEPT_FOR)).execute();
  };
  return { sms: keep, email: keep };
}
