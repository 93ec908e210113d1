import { Refusal } from '../errors/Refusal.ts';
import { findMember, type Member } from '../members/findMember.ts';
import { callerOf, type Call } from '../operations/Call.ts';

export function readsEverybody(call: Call): boolean {
  return callerOf(call).permissions.includes('admin.report.read');
}

/** The member that a report is of, or undefined for the company. To a member, nobody else exists. */
export async function whoseFigures(call: Call, memberNo?: string): Promise<Member | undefined> {
  const { id, permissions } = callerOf(call);
  const isFree = readsEverybody(call);
  if (!isFree && !permissions.includes('report.read')) throw Refusal.of('errors.forbidden');
  if (isFree && memberNo === undefined) return undefined;

  const member = await findMember(call.db, memberNo === undefined ? { id } : { memberNo });
  if (member && (isFree || member.id === id)) return member;
  throw Refusal.of(isFree ? 'errors.unknownMember' : 'errors.ownFiguresOnly', {}, 'memberNo');
}
