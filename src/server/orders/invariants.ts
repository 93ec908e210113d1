import { sql, type RawBuilder } from 'kysely';
import type { Invariants } from '../audit/Invariants.ts';
import type { Cause, CompanyAccount } from '../ledger/accounts.ts';

/**
 * The references under which the ledger differs from `expected`, a query for rows of
 * (reference, cause, member, kind, amount). Each side is summed, and must cancel the other. The
 * company's side of each cause is in one account.
 */
function differingFromLedger(
  accounts: Partial<Record<Cause, CompanyAccount>>,
  expected: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const causes = Object.keys(accounts);
  return sql`
    select distinct coalesce(reference, cause) as fault from (
      select reference, cause, member_id, kind, amount
      from postings join entries on posting_id = postings.id
      where cause = any(${causes}::text[]) and member_id is not null
      union all
      select reference, cause, member_id, kind, -amount
      from (${expected}) as expected (reference, cause, member_id, kind, amount)
    ) as both_sides
    group by reference, cause, member_id, kind
    having sum(amount) <> 0
    union
    select coalesce(reference, cause)
    from postings join entries on posting_id = postings.id
    join unnest(${causes}::text[], ${Object.values(accounts)}::text[]) as ways (cause, other) using (cause)
    where account not in ('available', other)`;
}

export const orderInvariants = {
  orderPayments: sql`
    ${differingFromLedger(
      { purchase: 'sales', bundle: 'bundles' },
      sql`
        select number, moved.* from orders join payments on order_id = orders.id, lateral (values
          ('purchase', payer_id, pay_kind, case when upgrade_id is null then -points else 0 end),
          ('purchase', payer_id, 'voucher', -voucher),
          ('purchase', payer_id, 'advertising', -advertising),
          ('bundle', member_id, 'voucher', bundled_voucher),
          ('bundle', member_id, 'advertising', bundled_advertising)
        ) as moved`,
    )}
    union
    select orders.number from orders
      left join payments on order_id = orders.id
      left join (
        select order_id, sum(price * quantity) as goods, sum(pv * quantity) as pv
        from order_lines group by order_id
      ) as summed on summed.order_id = orders.id
      left join applications on applications.id = upgrade_id
      left join holds on holds.id = hold_id
    where (
      (orders.goods, orders.pv) = (summed.goods, summed.pv)
      and case when orders.status in ('unpaid', 'awaitingApproval', 'cancelled')
        then payments.order_id is null
        else points + voucher + advertising = total and voucher between voucher_least and voucher_most
          and advertising <= advertising_most and (expires_at is null or paid_at < expires_at) end
      and (upgrade_id is null or (
        (holds.member_id, holds.kind, holds.amount) = (payer_id, 'shopping', total)
        and (applications.status = 'pending') = (orders.status = 'awaitingApproval')
        and (applications.status = 'approved') = (payments.order_id is not null)
        and coalesce(points, 0) = (
          select coalesce(sum(amount), 0) from entries
          where posting_id = settled_by and account = 'sales')))
    ) is not true
    union
    select number from applications
    where kind = 'upgrade' and not exists (select from orders where upgrade_id = applications.id)
    union
    select 'posting ' || id from postings
    where cause in ('upgrade', 'upgradeReturned') and not exists (
      select from applications join holds on holds.id = hold_id
      where number = reference and applications.kind = 'upgrade'
        and postings.id in (placed_by, settled_by))`,

  orderRefunds: sql`
    ${differingFromLedger(
      { refund: 'sales', bundleTakenBack: 'bundles' },
      sql`
        select number, moved.* from orders
          join payments on payments.order_id = orders.id
          join repayments on repayments.order_id = orders.id,
        lateral (values
          ('refund', payer_id, pay_kind, repayments.points),
          ('refund', payer_id, 'voucher', repayments.voucher),
          ('refund', payer_id, 'advertising', repayments.advertising),
          ('bundleTakenBack', member_id, 'voucher', -taken_voucher),
          ('bundleTakenBack', member_id, 'advertising', -taken_advertising)
        ) as moved`,
    )}
    union
    select orders.number from orders
      left join payments paid on paid.order_id = orders.id
      left join repayments repaid on repaid.order_id = orders.id
      left join (refunds join applications using (id))
        on refunds.order_id = orders.id and applications.status = 'approved',
      lateral (
        select paid.points * rate / 100 + paid.voucher * rate / 100 + paid.advertising * rate / 100 as due
      ) as reckoned
    where case when orders.status = 'refunded'
      then refund_id = refunds.id
        and taken_voucher <= bundled_voucher and taken_advertising <= bundled_advertising
        and deducted = least(due, bundled_voucher - taken_voucher + bundled_advertising - taken_advertising)
        and repaid.points + repaid.voucher + repaid.advertising = due - deducted
      else refund_id is null and refunds.id is null
    end is not true`,

  orderStock: sql`
    select number as fault from (
      select number, variant_id, quantity as change
      from orders join order_lines on order_id = orders.id where holds_stock
      union all
      select reference, variant_id, change from stock_movements
      where cause in ('ordered', 'returned')
    ) as both_sides
    group by number, variant_id
    having sum(change) <> 0
    union
    select number from orders
    where holds_stock = (status in ('cancelled', 'refunded'))
      and not (status = 'refunded' and shipped_at is not null)`,

  orderVolumes: sql`
    select number as fault from orders
      left join payments on order_id = orders.id
      left join volumes on order_no = number
    where case when order_id is null then order_no is null else
      (volumes.member_id, volumes.pv, volumes.center_id, volumes.level, volumes.window_ends_on)
        is not distinct from
        (orders.member_id, orders.pv, orders.center_id, orders.level, payments.window_ends_on)
      and (status = 'refunded') = (refunded_on is not null)
      and (counts_on is null or counts_on >= payments.window_ends_on)
      and (counts_on is not null or status = 'refunded' or orders.id in (
        select refunds.order_id from refunds join applications using (id)
        where applications.status = 'pending'))
    end is not true
    union
    select order_no from refunds join applications using (id) join volumes on order_no = subject
    where not is_buy_back and status in ('pending', 'approved') and counts_on is not null`,
} satisfies Partial<Invariants>;
