import { levelNames } from '../awards/planVersions.ts';
import { readPage } from '../db/readPage.ts';
import { requireMember } from '../members/requireMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Data, Input, Model } from '../operations/Handler.ts';

export async function listMemberHistory(
  call: Call,
  input: Input<'listMemberHistory'>,
): Promise<Data<'listMemberHistory'>> {
  const { db } = call;
  const member = await requireMember(db, input.memberNo);
  const query = db
    .selectFrom('memberEvents')
    .leftJoin('users as parent', 'parent.id', 'parentId')
    .select([
      'memberEvents.id',
      'day',
      'type',
      'level',
      'isActive',
      'position',
      'account as parentNo',
    ])
    .where('memberId', '=', member.id);
  const sorting = { keys: { day: 'day' }, unique: 'memberEvents.id' };
  const { rows, total } = await readPage(db, query, { ...input, prop: 'day' }, sorting);

  const nameOf = await levelNames(call);
  return {
    rows: rows.map(({ id, type, level, isActive, ...row }) => ({
      ...row,
      id: Number(id),
      event: eventOf(type, isActive),
      levelName: level === null ? null : nameOf(level),
    })),
    total,
  };
}

function eventOf(
  type: 'join' | 'move' | 'set',
  isActive: boolean | null,
): Model<'MemberEvent'>['event'] {
  if (type !== 'set') return type === 'join' ? 'joined' : 'moved';
  if (isActive === null) return 'levelChanged';
  return isActive ? 'unfrozen' : 'frozen';
}
