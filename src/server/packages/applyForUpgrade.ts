import { apply } from '../approvals/apply.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { lockTrees } from '../history/events.ts';
import { findMember } from '../members/findMember.ts';
import type { Input } from '../operations/Handler.ts';
import { createOrder } from '../orders/createOrder.ts';
import type { Pricer } from '../orders/pricing/priceGoods.ts';
import { hasPendingRefund, latestPackageOf } from '../orders/queries.ts';
import type { Order } from '../orders/tables.ts';
import { acceptPackage } from './pricePackage.ts';
import { findUpgradable } from './readUpgradeTerms.ts';
import { upgradeFlow } from './upgradeFlow.ts';
import { upgradesOf } from './upgradesOf.ts';

type Form = Omit<Input<'applyForUpgrade'>, 'transactionPassword'>;

export type UpgradeRequest = Pick<Form, 'level' | 'goods'> & Partial<Form>;

/** Holds the payer's shopping points and reserves the goods, until an administrator decides. */
export async function applyForUpgrade(
  pricer: Pricer,
  payerId: number,
  request: UpgradeRequest,
): Promise<Order> {
  const { db } = pricer;
  const { memberNo, level, remarks } = request;
  // The member and a center may apply at once, so what the terms said is read again under the lock.
  await lockTrees(db);
  const payer = found(await findMember(db, { id: payerId }));
  const member = found(await findUpgradable(db, payer, memberNo));
  const latest = await latestPackageOf(db, member.id);
  if (latest?.status === 'awaitingApproval') throw Refusal.of('errors.upgradePending');
  if (latest && (await hasPendingRefund(db, latest.id))) {
    throw Refusal.of('errors.packageRefundPending');
  }

  const upgrade = (await upgradesOf(pricer, member.level)).find(({ id }) => id === level);
  const choice = { ...request, payerId, country: member.country };
  const basket = await acceptPackage(pricer, choice, upgrade?.price);
  const upgradeId = await apply(pricer, upgradeFlow, {
    memberId: payerId,
    subject: member.memberNo,
    points: { kind: 'shopping', amount: basket.sums.total },
  });
  return createOrder(pricer, basket, {
    ...{ kind: 'upgrade', memberId: member.id, payerId, upgradeId, remarks },
    centerId: member.id === payerId ? null : payerId,
    level,
    previousLevel: member.level,
  });
}
