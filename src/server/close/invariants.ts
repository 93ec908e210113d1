import { sql } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';

export const closeInvariants = {
  awardLines: sql`
    select 'line ' || line.id as fault
    from award_lines line
      left join closes using (day)
      left join award_lines original on original.id = line.reverses
      left join welfare_holders holder on line.award = 'welfare'
        and (holder.member_id, holder.day) = (line.member_id, line.day)
      left join welfare_pools pool on (pool.day, pool.level) = (holder.day, holder.level),
      lateral (select div(line.base::numeric * line.rate, 10000) as share) as plain
    where closes.day is null or line.amount is distinct from case
      when line.reverses is not null then case
        when (original.member_id, original.award, original.volume_id)
          = (line.member_id, line.award, line.volume_id) then -original.amount end
      when line.award = 'welfare' then div(plain.share, pool.holders)
      when line.award not in ('layer', 'pairing') then plain.share
      when line.claimed is distinct from least(plain.share, line.cap) then null
      when fund_claimed <= fund_available then line.claimed
      else div(line.claimed::numeric * fund_available, fund_claimed)
    end`,

  awardPayouts: sql`
    select concat_ws(' ', 'member', member_id, day) as fault
    from award_payouts full join (
      select member_id, day, sum(amount) as total from award_lines group by 1, 2
    ) as lines using (member_id, day)
    where awarded is distinct from total
    union all
    select concat_ws(' ', 'sum', day, award)
    from award_days full join (
      select day, award, sum(amount) as total,
        coalesce(sum(amount) filter (where reverses is not null), 0) as reversals
      from award_lines group by 1, 2
    ) as lines using (day, award)
    where (amount, reversed) is distinct from (total, reversals)
    union all
    select concat_ws(' ', 'member', member_id, reference, 'ledger')
    from (select *, to_char(day, 'YYYY-MM-DD') as reference from award_payouts) as payouts full join (
      select member_id, reference, sum(amount) as total,
        sum(amount) filter (where (kind, account) = ('bonus', 'available')) as bonus,
        sum(amount) filter (where (kind, account) = ('repeat', 'available')) as repeat
      from postings join entries on posting_id = postings.id
      where cause = 'award' and member_id is not null group by 1, 2
    ) as posted using (member_id, reference)
    where coalesce(payouts.bonus, 0) <> coalesce(posted.bonus, 0)
      or coalesce(payouts.repeat, 0) <> coalesce(posted.repeat, 0)
      or coalesce(payouts.bonus + payouts.repeat, 0) <> coalesce(posted.total, 0)
    union all
    select 'close ' || reference
    from (select *, to_char(day, 'YYYY-MM-DD') as reference from closes) as closes left join (
      select day, sum(awarded) as awarded, sum(gross) as gross, sum(tax) as tax
      from award_payouts group by day
    ) as paid using (day) full join (
      select reference, sum(amount) filter (where account = 'tax') as tax,
        -sum(amount) filter (where account = 'awards') as gross
      from postings join entries on posting_id = postings.id
      where cause = 'award' and member_id is null group by 1
    ) as posted using (reference)
    where (closes.awarded, closes.gross, closes.tax, closes.gross, closes.tax) is distinct from (
      coalesce(paid.awarded, 0), coalesce(paid.gross, 0), coalesce(paid.tax, 0),
      coalesce(posted.gross, 0), coalesce(posted.tax, 0)
    )`,

  debts: sql`
    select concat_ws(' ', 'member', member_id, day) as fault
    from (
      select *, awarded - coalesce(lag(owed) over (partition by member_id order by day), 0) as due
      from award_payouts
    ) as payouts
    where (gross, owed) <> (greatest(due, 0), greatest(-due, 0))
    union all
    select 'member ' || member_id
    from debts full join (
      select distinct on (member_id) member_id, owed from award_payouts
      order by member_id desc, day desc
    ) as latest using (member_id)
    where coalesce(amount, 0) <> coalesce(owed, 0)`,

  fund: sql`
    select 'close ' || to_char(day, 'YYYY-MM-DD') as fault
    from (
      select *, coalesce(lag(fund) over (order by day), 0) + fund_added as fed from closes
    ) as closes join plan_versions on version = plan_version left join (
      select day, sum(claimed) as claimed, sum(amount) as paid
      from award_lines where award in ('layer', 'pairing') group by day
    ) as claims using (day)
    where (fund_added, fund_available, fund_claimed, fund_paid, fund) <> (
      div((pv - refunded_pv) * (plan ->> 'fundRate')::numeric, 100), greatest(fed, 0),
      coalesce(claimed, 0), coalesce(paid, 0), fed - coalesce(paid, 0)
    )`,

  countedVolume: sql`
    select 'close ' || to_char(day, 'YYYY-MM-DD') as fault
    from (select *, lag(day) over (order by day) as before from closes) as closes left join (
      select counts_on as day, sum(pv) as counted from volumes group by 1
    ) as orders using (day) left join (
      select refunded_on as day, sum(pv) as refunded from volumes where counts_on is not null group by 1
    ) as refunds using (day)
    where day <> before + 1 or (pv, refunded_pv) <> (coalesce(counted, 0), coalesce(refunded, 0))
    union all
    select 'order ' || order_no from volumes where counts_on < (select min(day) from closes)`,
} satisfies Partial<Invariants>;
