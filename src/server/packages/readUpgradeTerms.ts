import { fromHundredths } from '../../contract/amount.ts';
import { formatAmount } from '../../contract/text/numbers.ts';
import { levelNames } from '../awards/planVersions.ts';
import type { Db } from '../db/Db.ts';
import { found } from '../errors/Refusal.ts';
import { findMember, type Member } from '../members/findMember.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Input, Model } from '../operations/Handler.ts';
import { hasPendingRefund, latestPackageOf } from '../orders/queries.ts';
import { isInTeam } from '../trees/ancestors.ts';
import { packageTerms } from './pricePackage.ts';
import { upgradesOf } from './upgradesOf.ts';

/** The facts that the contract's upgrade rules are judged against. */
export async function readUpgradeTerms(
  call: Call,
  { memberNo, level, goods, addressId }: Input<'getUpgradeTerms'>,
): Promise<Model<'UpgradeTerms'>> {
  const { db, language } = call;
  const payer = found(await findMember(db, { id: callerOf(call).id }));
  const member = await findUpgradable(db, payer, memberNo);
  const upgrades = member ? await upgradesOf(call, member.level) : [];
  const latest = member && (await latestPackageOf(db, member.id));
  const choice = { payerId: payer.id, country: member?.country, goods, addressId };

  return {
    isCenter: payer.isServiceCenter,
    isSelf: member?.id === payer.id,
    member: member
      ? {
          memberNo: member.memberNo,
          name: member.name,
          levelName: (await levelNames(call))(member.level),
          hasPendingRefund: latest !== undefined && (await hasPendingRefund(db, latest.id)),
        }
      : null,
    pendingOrderId: latest?.status === 'awaitingApproval' ? latest.id : null,
    levels: upgrades.map(({ id, name, price }) => {
      return { id, name, label: `${name} · ${formatAmount(fromHundredths(price), language)}` };
    }),
    ...(await packageTerms(call, choice, upgrades.find(({ id }) => id === level)?.price)),
  };
}

/** The payer herself, or for a service center somebody in its team or keyed in by it. */
export async function findUpgradable(
  db: Db,
  payer: Member,
  memberNo: string | undefined,
): Promise<Member | undefined> {
  if (memberNo === undefined) return payer;
  const member = payer.isServiceCenter ? await findMember(db, { memberNo }) : undefined;
  if (!member || member.isFrozen) return undefined;
  const isInHerCare = member.centerId === payer.id || (await isInTeam(db, member.id, payer.id));
  return isInHerCare ? member : undefined;
}
