import assert from 'node:assert';
import { Refusal } from '../errors/Refusal.ts';
import { lockTrees } from '../history/events.ts';
import { openDay } from '../history/openDay.ts';
import { hasCountedVolume } from '../history/volumes.ts';
import { writeLog } from '../log/writeLog.ts';
import { changePlace } from '../members/changeMember.ts';
import { requireMember } from '../members/requireMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Input } from '../operations/Handler.ts';
import { isAtOrBelow } from '../trees/ancestors.ts';
import { childrenOf, obstacleTo } from '../trees/places.ts';

export async function moveMember(call: Call, input: Input<'moveMember'>): Promise<null> {
  const { db } = call;
  const { position, reason } = input;
  await lockTrees(db);
  const member = await requireMember(db, input.memberNo);
  const parent = await requireMember(db, input.parentNo, 'parentNo');
  assert(member.sponsorId !== null && member.position, 'the first member never moves');

  // The contract's rules were judged before the lock, and before midnight perhaps.
  if (Object.keys(await childrenOf(db, member.id)).length > 0) throw Refusal.of('errors.hasPlaced');
  if (await hasCountedVolume(db, member.id, await openDay(call)))
    throw Refusal.of('errors.hasCountedOrder');
  if (parent.id === member.id) throw Refusal.of('errors.underHerself', {}, 'parentNo');
  if (!(await isAtOrBelow(db, 'placement', parent.id, member.sponsorId))) {
    throw Refusal.of('errors.outsideSponsorsTeam', {}, 'parentNo');
  }

  const neighbours = await childrenOf(db, parent.id);
  // The place that she leaves cannot open the third area for her.
  if (parent.id === member.parentId && position !== member.position)
    neighbours[member.position] = undefined;
  const obstacle = obstacleTo(position, neighbours);
  if (obstacle) throw Refusal.of(obstacle, {}, 'position');

  await changePlace(call, member.id, { parentId: parent.id, position });
  await writeLog(call, 'memberMoved', member.memberNo, {
    parentNo: parent.memberNo,
    position,
    reason,
  });
  return null;
}
