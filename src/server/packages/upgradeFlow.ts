import assert from 'node:assert';
import { fromHundredths } from '../../contract/amount.ts';
import type { Description } from '../approvals/Description.ts';
import type { Flow } from '../approvals/Flow.ts';
import type { Application } from '../approvals/tables.ts';
import { levelNames, readLevels } from '../awards/planVersions.ts';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { showLevel } from '../members/changeMember.ts';
import { findMember } from '../members/findMember.ts';
import { notify } from '../notices/notices.ts';
import type { Call } from '../operations/Call.ts';
import { cancelOrder, moveOrder } from '../orders/moveOrder.ts';
import { recordPayment } from '../orders/payments/recordPayment.ts';
import { allOrders, type Orders } from '../orders/queries.ts';
import { readLines, summarize } from '../orders/reading/orderLines.ts';
import type { Order } from '../orders/tables.ts';

/** The applicant is whoever pays. The subject is the number of the member who is upgraded. */
export const upgradeFlow: Flow = {
  kind: 'upgrade',
  prefix: 'U',
  changesMembers: true,
  hold: {
    cause: 'upgrade',
    returnCause: 'upgradeReturned',
    async shares({ db }, { id }) {
      const { total } = await orderOf(db, id).executeTakeFirstOrThrow();
      return [{ account: 'sales', amount: total }];
    },
  },
  describe,
  takeEffect,
  async drop(context, { id }) {
    const order = await orderOf(context.db, id).forUpdate().executeTakeFirstOrThrow();
    await cancelOrder(context, order, 'declined');
  },
  link: async ({ db }, { id }) =>
    `/orderDetail/${(await orderOf(db, id).executeTakeFirstOrThrow()).id}`,
  async placeholders({ db }, { id, subject }) {
    const { total } = await orderOf(db, id).executeTakeFirstOrThrow();
    return { member: subject, points: fromHundredths(total) };
  },
};

function orderOf(db: Db, upgradeId: number): Orders {
  return allOrders(db).where('upgradeId', '=', upgradeId);
}

async function takeEffect(context: Context, { id }: Application): Promise<void> {
  const order = await orderOf(context.db, id).forUpdate().executeTakeFirstOrThrow();
  const { number, memberId, payerId, level, total } = order;
  assert(level !== null, 'an upgrade has a level');
  if (await isOutdated(context, order)) throw Refusal.of('errors.upgradeOutdated');

  await moveOrder(context, order, 'approve');
  const split = { payKind: 'shopping', points: total, voucher: 0n, advertising: 0n } as const;
  await recordPayment(context, order, split);
  await showLevel(context, memberId, { level });
  if (payerId !== memberId) {
    const link = `/orderDetail/${order.id}`;
    await notify(context, memberId, 'notices.order.upgraded', { order: number }, link);
  }
}

/** The goods paid for one step, from the level that she had to one that is still on offer. */
async function isOutdated({ db, now }: Context, order: Order): Promise<boolean> {
  const member = found(await findMember(db, { id: order.memberId }));
  const offered = await readLevels({ db, now, language: '' });
  return member.level !== order.previousLevel || !offered.some(({ id }) => id === order.level);
}

async function describe(call: Call, { id, status }: Application): Promise<Description> {
  const { db, translate } = call;
  const order = await orderOf(db, id).executeTakeFirstOrThrow();
  const { memberNo, name } = found(await findMember(db, { id: order.memberId }));
  const levelName = await levelNames(call);
  const [from, to] = [levelName(order.previousLevel ?? ''), levelName(order.level ?? '')];
  const lines = (await readLines(call, [order.id])).get(order.id) ?? [];
  const isStuck = status === 'pending' && (await isOutdated(call, order));
  return {
    summary: translate('upgrade.summary', { member: `${memberNo} ${name}`, from, to }),
    facts: [
      { label: 'order.number', text: order.number },
      { label: 'package.goods', text: summarize(lines, translate) },
      { label: 'order.goods', points: order.goods },
      { label: 'order.freight', points: order.freight },
      { label: 'fields.pv', points: order.pv },
      { label: 'order.store', text: order.storeName },
      { label: 'fields.remarks', text: order.remarks },
    ],
    warning: isStuck ? translate('errors.upgradeOutdated') : undefined,
  };
}
