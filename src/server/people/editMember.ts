import { compact } from '../../contract/text/compact.ts';
import { writeLog } from '../log/writeLog.ts';
import { changeProfile } from '../members/changeProfile.ts';
import { requireMember } from '../members/requireMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Input } from '../operations/Handler.ts';
import { trimmedIfGiven } from '../text/trimmed.ts';

export async function editMember(call: Call, input: Input<'editMember'>): Promise<null> {
  const { nickname, idType, idNumber, idAddress, state, postcode, isCompany } = input;
  const member = await requireMember(call.db, input.memberNo);
  const before = await call.db
    .selectFrom('profiles')
    .select('idType')
    .where('id', '=', member.id)
    .executeTakeFirstOrThrow();
  const name = input.name.trim();
  await call.db.updateTable('users').set({ name }).where('id', '=', member.id).execute();
  await changeProfile(call.db, member.id, {
    nickname: trimmedIfGiven(nickname),
    idType,
    idNumber: idNumber && compact(idNumber),
    idAddress: trimmedIfGiven(idAddress),
    state,
    postcode: postcode && compact(postcode),
    isCompany: (idType ?? before.idType) === 'company' || isCompany,
  });
  // The log cannot be erased, so an ID number stays out of it.
  await writeLog(
    call,
    'memberEdited',
    member.memberNo,
    name === member.name ? {} : { before: member.name, name },
  );
  return null;
}
