import { sql, type RawBuilder } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';
import type { Cause } from '../ledger/accounts.ts';

/**
 * The records whose postings differ from what they call for, and the postings of these causes that
 * no record calls for. `expected` gives a row for each entry: the record's number, the posting,
 * the member, the account, the kind and the amount.
 */
function mismatches(causes: readonly Cause[], expected: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    with expected (number, posting_id, member_id, account, kind, amount) as (${expected}),
    wanted as (select * from expected where amount <> 0),
    posted as (
      select coalesce(reference, 'posting ' || posting_id), posting_id, member_id, account, kind, amount
      from postings join entries on posting_id = postings.id
      where cause in (${sql.join(causes.map((cause) => sql.lit(cause)))})
    )
    select distinct number as fault from (
      (table wanted except all table posted) union all (table posted except all table wanted)
    ) as different`;
}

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
    ) and not exists (select from payouts where returned_by = postings.id)`,

  payouts: sql`
    (${mismatches(
      ['payoutFailed'],
      sql`
        select number, returned_by, line.*
        from payouts join withdrawals using (id) join applications using (id), lateral (values
          (member_id, 'available', 'bonus', points),
          (null, 'payouts', 'bonus', fee - points),
          (null, 'fees', 'bonus', -fee)
        ) as line
        where payouts.status = 'failed'`,
    )})
    union
    select number from applications left join payouts on payouts.id = applications.id
    where kind = 'withdrawal' and (applications.status = 'approved') <> (payouts.id is not null)
    union
    select number from payout_batches left join (
      select batch_id, count(*) as found, sum(payout) as summed
      from payouts join withdrawals using (id) group by 1
    ) as batched on batch_id = id
    where (found, summed) is distinct from (count, total)`,

  transfers: sql`
    (${mismatches(
      ['transfer'],
      sql`
        select number, posting_id, line.* from transfers, lateral (values
          (from_id, 'available', kind, -points),
          (to_id, 'available', kind, points - fee),
          (null, 'fees', kind, fee)
        ) as line`,
    )})
    union
    select number from transfers where fee <> trunc(points * fee_rate / 100)`,

  conversions: sql`${mismatches(
    ['conversion'],
    sql`
      select number, posting_id, line.*
      from conversions,
        lateral (select case direction when 'bonusToOrder' then points else -points end) as net (gain),
        lateral (values
          (member_id, 'available', 'bonus', -gain),
          (null, 'conversions', 'bonus', gain),
          (null, 'conversions', 'order', -gain),
          (member_id, 'available', 'order', gain)
        ) as line`,
  )}`,

  remittances: sql`
    (${mismatches(
      ['remittance'],
      sql`
        select number, posting_id, line.*
        from remittances join applications using (id)
          left join remittance_credits as credits
            on (remittance_id, credits.reference_key) = (id, remittances.reference_key),
          lateral (values
            (member_id, 'available', remittances.kind, points),
            (null, 'remittances', remittances.kind, -points)
          ) as line
        where status = 'approved'`,
    )})
    union
    select number from applications left join remittances using (id)
    where applications.kind = 'remittance'
      and points is distinct from div(remittances.amount, exchange_rate)`,

  grants: sql`${mismatches(
    ['grant', 'correction'],
    sql`
      select number, posting_id, line.* from grants, lateral (values
        (member_id, 'available', kind, amount),
        (null, 'grants', kind, -amount)
      ) as line
      where status = 'approved'`,
  )}`,
} satisfies Partial<Invariants>;
