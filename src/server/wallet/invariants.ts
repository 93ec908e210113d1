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
      holds.amount = points
      and fee = trunc(points * fee_rate / 100)
      and payout = trunc((points - fee) * exchange_rate)
      and case when status = 'approved' then paid = points - fee and kept = fee
        else paid = 0 and kept = 0 end
    ) is not true`,
} satisfies Partial<Invariants>;
