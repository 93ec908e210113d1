// The model and the database each say what is so, in the same words.
import { sql } from 'kysely';
import type { Db } from '../../../src/server/db/Db.ts';
import { dayOf, isPending, KINDS, sum, type Books } from './Books.ts';

/** Orders that are over, and whose PV counted before `since`, are left out to keep it quick. */
export function factsOf(books: Books, since = dayOf(books.now)): string[] {
  const facts: unknown[][] = [];
  const pending = [...books.applications.values()].filter(isPending);
  for (const { no, level, owed, points, cart } of books.members.values()) {
    const holds = pending.filter(({ by }) => by === no);
    facts.push([no, 'is', level, 'owes', owed]);
    for (const kind of KINDS) {
      const held = sum(holds.map((one) => one.held?.[kind] ?? 0));
      if (points[kind]) facts.push([no, 'available', kind, points[kind]]);
      if (held) facts.push([no, 'held', kind, held]);
    }
    for (const [variantId, { quantity }] of cart) facts.push([no, 'wants', variantId, quantity]);
  }
  for (const { variantId, stock } of books.products.values())
    facts.push(['stock', variantId, stock]);
  for (const { id, status, countsOn } of books.orders.values()) {
    if (status === 'unpaid' || countsOn! >= since) facts.push(['order', id, status, countsOn]);
  }
  for (const one of books.applications.values()) {
    if (isPending(one)) facts.push(['pending', one.kind, one.id]);
    // Two batches that race with an approval differ only in who is in which.
    if (one.kind === 'withdrawal' && one.payout)
      facts.push(['payout', one.id, one.payout, one.batchId]);
  }
  return facts.map((words) => words.join(' ').trim()).sort();
}

export async function readFacts(db: Db, since: number): Promise<string[]> {
  const { rows } = await sql<{ fact: string }>`
    select concat_ws(' ', account, 'is', level, 'owes', coalesce(amount, 0)) as fact
    from members join users using (id) left join debts on member_id = id
    union all
    select concat_ws(' ', users.account, balances.account, kind, amount)
    from balances join users on id = member_id where amount <> 0
    union all
    select concat_ws(' ', account, 'wants', variant_id, quantity)
    from cart_lines join users on users.id = member_id
    union all
    select concat_ws(' ', 'stock', id, stock) from variants
    union all
    select concat_ws(' ', 'order', orders.id, status, counts_on - date '1970-01-01')
    from orders left join volumes on order_no = number
    where status = 'unpaid' or counts_on >= date '1970-01-01' + ${since}::integer
    union all
    select concat_ws(' ', 'pending', kind, id) from applications where status = 'pending'
    union all
    select concat_ws(' ', 'payout', id, status, batch_id) from payouts`.execute(db);
  return rows.map(({ fact }) => fact).sort();
}
