import { sql } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import { writeAddress } from '../../addresses/queries.ts';
import { readPage } from '../../db/readPage.ts';
import { found } from '../../errors/Refusal.ts';
import { findMember } from '../../members/findMember.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { numberFilter } from '../../text/numberFilter.ts';
import { writePhone } from '../../text/phone.ts';
import { withinDays } from '../../time/days.ts';
import { withPendingRefund, type Orders } from '../queries.ts';
import type { Order } from '../tables.ts';
import { actionsOn } from './actionsOn.ts';
import { readLines, summarize, titleOf } from './orderLines.ts';

export async function readOrders(
  call: Call,
  among: Orders,
  input: Input<'listAllOrders'>,
): Promise<Model<'OrderList'>> {
  const { status, kind, memberNo } = input;
  const number = numberFilter(input.number);
  const memberId = memberNo?.trim()
    ? ((await findMember(call.db, { memberNo }))?.id ?? 0)
    : undefined;
  const matching = among
    .where((where) => where.and({ status, kind, number, memberId }))
    .where((where) => withinDays(where.ref('placedAt'), input));
  const sorted = { ...input, prop: 'placedAt' } as const;
  const { rows, total } = await readPage(call.db, matching, sorted, {
    keys: { placedAt: 'placedAt' },
    unique: 'id',
  });
  return { rows: await toRows(call, rows), total };
}

/** Names and lines are read for one page of orders, so that counting the rest joins nothing. */
export async function toRows(call: Call, orders: readonly Order[]): Promise<Model<'OrderRow'>[]> {
  const { db, now, translate } = call;
  const ids = orders.map(({ id }) => id);
  const linesOf = await readLines(call, ids);
  const refunding = await withPendingRefund(db, ids);
  const members = await db
    .selectFrom('users')
    .select(['id', 'account', 'name'])
    .where(sql<boolean>`id = any(${orders.map(({ memberId }) => memberId)}::integer[])`)
    .execute();
  const memberOf = new Map(members.map((member) => [member.id, member]));

  return orders.map((order) => {
    const { id, number, kind, status, consignee, phone, courier, trackingNo } = order;
    const lines = linesOf.get(id) ?? [];
    const member = found(memberOf.get(order.memberId));
    const hasPendingRefund = refunding.has(id);
    return {
      ...{ id, number, kind, status, consignee, courier, trackingNo, hasPendingRefund },
      phone: writePhone(phone),
      memberNo: member.account,
      memberName: member.name,
      title: titleOf(lines, translate),
      summary: summarize(lines, translate),
      picture: lines.find(({ picture }) => picture !== null)?.picture ?? null,
      total: fromHundredths(order.total),
      pv: fromHundredths(order.pv),
      placedAt: order.placedAt.toISOString(),
      address: writeAddress(order),
      can: actionsOn(order, { callerId: callerOf(call).id, now, hasPendingRefund }),
    };
  });
}
