import { closeDueDays } from '../../../../src/server/close/closeDueDays.ts';
import { expireOrders } from '../../../../src/server/orders/expireOrders.ts';
import { add, DAY, dayOf, HOUR, MINUTE } from '../Books.ts';
import { cancel } from '../lifecycle.ts';
import { job, type Move, type Scene } from '../Step.ts';

function wait({ dice, books: { now }, company }: Scene) {
  const untilMidnight = (dayOf(now) + 1) * DAY - 8 * HOUR - now;
  const span = dice.pick([10 * MINUTE, 30 * MINUTE, untilMidnight - 1, untilMidnight, 3 * DAY]);
  return job(
    `wait ${span} ms`,
    () => Promise.resolve(company.server.advance(span)),
    (books) => void (books.now += span),
  );
}

function expire({ company: { server } }: Scene) {
  return job(
    'expire unpaid orders',
    async () => ({ count: await expireOrders({ db: server.db, now: server.clock.now }) }),
    (books) => {
      const due = [...books.orders.values()].filter(
        ({ status, expiresAt }) => status === 'unpaid' && expiresAt! <= books.now,
      );
      for (const order of due) cancel(books, order);
      return { count: due.length };
    },
  );
}

/** The plan has a model of its own, so this one takes the close's word for what it paid. */
function close({ company: { server } }: Scene) {
  const { db, clock } = server;
  async function work() {
    const days = await closeDueDays({ db, now: clock.now });
    if (days.length === 0) return [];
    return db
      .selectFrom('awardPayouts')
      .innerJoin('users', 'users.id', 'memberId')
      .select(['account', 'bonus', 'repeat', 'owed'])
      .where('day', 'in', days)
      .orderBy('day')
      .execute();
  }
  return job('close the finished days', work, ({ members }, payouts) => {
    for (const { account, bonus, repeat, owed } of payouts) {
      add(members.get(account)!, { bonus: Number(bonus), repeat: Number(repeat) });
      members.get(account)!.owed = Number(owed);
    }
  });
}

export const timeMoves = {
  wait: { weight: 6, draw: wait, isJob: true, neverRaces: true },
  expiry: { weight: 3, draw: expire, isJob: true, neverRaces: true },
  close: { weight: 4, draw: close, isJob: true },
} satisfies Record<string, Move>;
