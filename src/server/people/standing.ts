import { lockTrees } from '../history/events.ts';
import { writeLog } from '../log/writeLog.ts';
import { changeLevel, setActive } from '../members/changeMember.ts';
import { requireMember } from '../members/requireMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Input } from '../operations/Handler.ts';

/** Her shown level is no reason to skip this: until its package counts, she earns by a lower one. */
export async function setMemberLevel(
  call: Call,
  { memberNo, level, reason }: Input<'setMemberLevel'>,
): Promise<null> {
  await lockTrees(call.db);
  const member = await requireMember(call.db, memberNo);
  await changeLevel(call, member.id, level);
  await writeLog(call, 'levelChanged', member.memberNo, {
    levelBefore: member.level,
    level,
    reason,
  });
  return null;
}

export async function setMemberStatus(
  call: Call,
  { memberNo, status, reason }: Input<'setMemberStatus'>,
): Promise<null> {
  await lockTrees(call.db);
  const member = await requireMember(call.db, memberNo);
  const isActive = status === 'active';
  if (isActive === !member.isFrozen) return null;
  await setActive(call, member.id, isActive);
  await writeLog(call, isActive ? 'memberUnfrozen' : 'memberFrozen', member.memberNo, { reason });
  return null;
}
