import assert from 'node:assert';
import { sql } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Line, Origin } from './accounts.ts';

type MemberLine = Extract<Line, { memberId: number }>;

/**
 * Moves points, and gives the posting's ID. Nothing else writes a balance or an entry. The lines
 * must sum to zero in each kind, and a member who lacks the points is refused.
 */
export async function post(
  { db, now }: Context,
  { cause, reference }: Origin,
  lines: readonly Line[],
): Promise<bigint> {
  assert(db.isTransaction, 'points move only in the transaction of their cause');
  const moving = lines.filter(({ amount }) => amount !== 0n).sort(inLockOrder);
  assert(moving.length > 0, 'a posting must move something');

  const entries = [];
  for (const line of moving) {
    const balance = line.memberId === undefined ? null : await changeBalance(db, line);
    entries.push({ ...line, balance });
  }
  // Entries are numbered while their balances are locked, so their order is the balances' order.
  const { id } = await db
    .insertInto('postings')
    .values({ at: now, cause, reference })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('entries')
    .values(entries.map((entry) => ({ ...entry, postingId: id })))
    .execute();
  return id;
}

/** Every posting locks its accounts in this one order, so two postings cannot deadlock. */
function inLockOrder(a: Line, b: Line): number {
  const [first, second] = [`${a.kind} ${a.account}`, `${b.kind} ${b.account}`];
  return (a.memberId ?? 0) - (b.memberId ?? 0) || Number(first > second) - Number(first < second);
}

async function changeBalance(db: Db, line: MemberLine): Promise<Hundredths> {
  const { memberId, kind, account, amount } = line;
  const changed = sql<Hundredths>`balances.amount + ${amount}`;
  const change =
    amount > 0n
      ? db
          .insertInto('balances')
          .values({ memberId, kind, account, amount })
          .onConflict((conflict) =>
            conflict.columns(['memberId', 'kind', 'account']).doUpdateSet({ amount: changed }),
          )
          .returning('amount')
      : db
          .updateTable('balances')
          .set({ amount: changed })
          .where((where) => where.and({ memberId, kind, account }))
          .where('amount', '>=', -amount)
          .returning('amount');

  const balance = await change.executeTakeFirst();
  if (!balance) throw Refusal.of('errors.insufficientPoints', { kind });
  return balance.amount;
}
