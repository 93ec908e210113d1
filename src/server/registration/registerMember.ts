import { findCenter } from '../centers/findCenter.ts';
import { lockTrees } from '../history/events.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Input } from '../operations/Handler.ts';
import { buyJoiningPackage } from '../packages/joining.ts';
import { trimmed } from '../text/trimmed.ts';
import { addAccount } from '../wallet/collectionAccounts/saveAccount.ts';
import { admitNewcomer, type Admitted, type Hashes } from './admitNewcomer.ts';
import { requireParent, requireSponsor } from './places.ts';
import { findReservedNo } from './reservedNumbers.ts';

/** Registers somebody in the caller's team. The trees stay locked until the transaction ends. */
export async function registerMember(
  call: Call,
  form: Input<'registerMember'>,
  hashes: Hashes,
): Promise<Admitted> {
  const { db } = call;
  const byId = callerOf(call).id;
  await lockTrees(db);
  const sponsor = await requireSponsor(db, byId, form.sponsorNo);
  const parent = await requireParent(db, sponsor.id, form.parentNo);

  const member = await admitNewcomer(call, form, {
    ...hashes,
    account: await findReservedNo(db, byId),
    under: { sponsorId: sponsor.id, parentId: parent.id, position: form.position },
    registeredBy: byId,
    centerId: (await findCenter(db, byId)) && byId,
    profile: { nickname: trimmed(form.nickname), idAddress: trimmed(form.idAddress) },
  });
  await addAccount(call, member.id, form.bank);

  const { level, payKind, goods, addressId, total } = form;
  if (level !== undefined && payKind !== undefined) {
    const chosen = { level, payKind, goods, addressId, total };
    await buyJoiningPackage(call, { memberId: member.id, payerId: byId }, chosen);
  }
  return member;
}
