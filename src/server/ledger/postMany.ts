import assert from 'node:assert';
import { sql } from 'kysely';
import type { Hundredths } from '../../contract/amount.ts';
import type { Context } from '../Context.ts';
import { givenRows, ROWS_AT_ONCE } from '../db/insertColumns.ts';
import type { CompanyAccount, Origin, PointKind } from './accounts.ts';

const MANY = 1000;

export interface Credit {
  memberId: number;
  kind: PointKind;
  amount: Hundredths;
}

/**
 * Pays any number of members from one company account, thousands to a posting. A member may have
 * one credit in each kind. Her balance stays locked until the transaction ends, so call this last.
 */
export async function postMany(
  { db, now }: Context,
  { cause, reference }: Origin,
  from: CompanyAccount,
  credits: readonly Credit[],
): Promise<void> {
  assert(db.isTransaction, 'points move only in the transaction of their cause');
  assert(
    credits.every(({ amount }) => amount >= 0n),
    'a credit takes nothing from a member',
  );
  const moving = credits.filter(({ amount }) => amount > 0n).sort(inLockOrder);
  // A foreign key whose check was planned for a nearly empty table would scan it for every row.
  if (moving.length > MANY) await sql`discard plans`.execute(db);

  for (let start = 0; start < moving.length; start += ROWS_AT_ONCE) {
    const given = givenRows(moving.slice(start, start + ROWS_AT_ONCE), {
      memberId: ['integer', ({ memberId }) => memberId],
      kind: ['text', ({ kind }) => kind],
      amount: ['bigint', ({ amount }) => amount],
    });
    // An entry is made from its changed balance, so it is numbered while that is locked.
    await sql`
      with credits as (select * from ${given}),
      changed as (
        insert into balances (member_id, kind, account, amount)
        select member_id, kind, 'available', amount from credits
        on conflict (member_id, kind, account) do update set amount = balances.amount + excluded.amount
        returning member_id, kind, amount as balance
      ),
      posting as (
        insert into postings (at, cause, reference) values (${now}, ${cause}, ${reference ?? null})
        returning id
      )
      insert into entries (posting_id, member_id, kind, account, amount, balance)
      select (select id from posting), member_id, kind, 'available', amount, balance
      from changed full join credits using (member_id, kind)
      union all
      select (select id from posting), null, kind, ${from}, -sum(amount), null
      from credits group by kind`.execute(db);
  }
}

/** The order of `post`, so that the two cannot deadlock. */
function inLockOrder(a: Credit, b: Credit): number {
  return a.memberId - b.memberId || Number(a.kind > b.kind) - Number(a.kind < b.kind);
}
