import { sql } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';

export const walletInvariants = {
  withdrawals: sql`
    select number as fault
    from applications
      left join withdrawals using (id)
      left join holds on holds.id = hold_id
      left join lateral (
        select coalesce(sum(amount) filter (where account = 'payouts'), 0) as paid,
          coalesce(sum(amount) filter (where account = 'fees'), 0) as kept
        from entries where posting_id = settled_by
      ) as posted on true
    where applications.kind = 'withdrawal' and (
      holds.kind = 'bonus' and holds.amount = points
      and fee = trunc(points * fee_rate / 100)
      and payout = trunc((points - fee) * exchange_rate)
      and case when status = 'approved' then paid = points - fee and kept = fee
        else paid = 0 and kept = 0 end
    ) is not true
    union all
    select 'posting ' || id from postings
    where (
      cause in ('withdrawal', 'withdrawalReturned')
      or id in (select posting_id from entries where account = 'payouts')
    ) and not exists (
      select from applications join holds on holds.id = hold_id
      where number = reference and applications.kind = 'withdrawal'
        and postings.id in (placed_by, settled_by)
    )`,
} satisfies Partial<Invariants>;
