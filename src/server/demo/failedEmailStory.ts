import { savePushSettings } from '../account/pushSettings.ts';
import { claim, enqueue, fail, PAUSES } from '../notices/emails/queue.ts';
import { later } from '../time/Clock.ts';
import { TOUR_ACCOUNTS } from './cast/founders.ts';
import type { Story } from './Demo.ts';

const SETTINGS = { approvals: false, shipments: true, transfers: false, language: 'en' } as const;

/** The email of one shipment met a full mailbox at every try, so staff have one to look into. */
export const failedEmailStory: Story = (demo) => {
  demo.at(3, 8, async ({ call: { db } }) => {
    const { id, userId, at } = await db
      .selectFrom('notices')
      .innerJoin('users', 'users.id', 'userId')
      .select(['notices.id', 'userId', 'at'])
      .where('message', '=', 'notices.order.shipped')
      .where('email', 'is not', null)
      .where('account', 'not in', TOUR_ACCOUNTS)
      .orderBy('notices.id', 'desc')
      .executeTakeFirstOrThrow();
    await savePushSettings(db, userId, SETTINGS);
    let now = at;
    await enqueue({ db, now }, id);
    for (const pause of [0, ...PAUSES]) {
      now = later(now, pause);
      const claimed = await claim({ db, now });
      if (claimed) await fail({ db, now }, claimed, new Error('452 4.2.2 Mailbox full'));
    }
  });
};
