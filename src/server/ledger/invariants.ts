import { sql, type RawBuilder } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';
import type { MemberAccount } from './accounts.ts';

/** In a query over `holds`: what one of a hold's two postings added to an account of its member. */
export function postedTo(
  posting: 'placed_by' | 'settled_by',
  account: MemberAccount,
): RawBuilder<unknown> {
  return sql`(
    select coalesce(sum(entries.amount), 0) from entries
    where posting_id = holds.${sql.raw(posting)} and account = ${sql.lit(account)}
      and (entries.member_id, entries.kind) = (holds.member_id, holds.kind)
  )`;
}

export const ledgerInvariants = {
  postings: sql`
    select distinct 'posting ' || postings.id as fault
    from postings left join entries on posting_id = postings.id
    group by postings.id, kind
    having sum(amount) is distinct from 0`,

  balances: sql`
    select concat_ws(' ', 'member', member_id, kind, account) as fault
    from balances full join (
      select member_id, kind, account, sum(amount) as total
      from entries where member_id is not null group by 1, 2, 3
    ) as posted using (member_id, kind, account)
    where amount is distinct from coalesce(total, 0) or amount < 0`,

  runningBalances: sql`
    select 'entry ' || id as fault
    from (
      select id, amount, balance,
        lag(balance) over (partition by member_id, kind, account order by id) as before
      from entries where member_id is not null
    ) as steps
    where balance is distinct from coalesce(before, 0) + amount`,

  holds: sql`
    select concat_ws(' ', 'member', member_id, kind) as fault
    from (select * from balances where account = 'held') as held full join (
      select member_id, kind, sum(amount) as total from holds where settled_by is null group by 1, 2
    ) as unsettled using (member_id, kind)
    where coalesce(amount, 0) <> coalesce(total, 0)
    union all
    select 'hold ' || id from holds
    where ${postedTo('placed_by', 'available')} <> -amount
      or ${postedTo('placed_by', 'held')} <> amount
      or (settled_by is not null and ${postedTo('settled_by', 'held')} <> -amount)`,
} satisfies Partial<Invariants>;
