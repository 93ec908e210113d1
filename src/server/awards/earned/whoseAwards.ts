import { found } from '../../errors/Refusal.ts';
import { findMember, type Member } from '../../members/findMember.ts';
import { callerOf, type Call } from '../../operations/Call.ts';

/** A report's figures open the awards behind them. */
const READS_ANYBODY = ['admin.member.read', 'admin.report.read'];

/** The member whose awards are asked for. To a member, everybody else is missing. */
export async function whoseAwards(call: Call, memberNo: string | undefined): Promise<Member> {
  const { id, permissions } = callerOf(call);
  const member = await findMember(call.db, memberNo === undefined ? { id } : { memberNo });
  const mayRead = member?.id === id || permissions.some((held) => READS_ANYBODY.includes(held));
  return found(mayRead ? member : undefined);
}
