import { readMembership } from '../account/readProfile.ts';
import { found } from '../errors/Refusal.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { maskPhone } from '../text/mask.ts';
import { isInTeam } from '../trees/ancestors.ts';
import { findInTeam } from './places.ts';

/** A member of the caller's team, with nothing of anybody outside it. */
export async function viewMember(call: Call, memberNo: string): Promise<Model<'Membership'>> {
  const viewerId = callerOf(call).id;
  const member = found(await findInTeam(call.db, viewerId, memberNo));
  const membership = await readMembership(call, member.id);
  if (member.id === viewerId) return membership;

  const isKnown = async (id: number | null): Promise<boolean> =>
    id !== null && isInTeam(call.db, id, viewerId);
  return {
    ...membership,
    phone: membership.phone && maskPhone(membership.phone),
    ...(!(await isKnown(member.sponsorId)) && { sponsorNo: null, sponsorName: null }),
    ...(!(await isKnown(member.parentId)) && { parentNo: null, parentName: null }),
    ...(!(await isKnown(member.centerId)) && { centerNo: null, centerName: null }),
  };
}
