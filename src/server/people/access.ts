import { warnOldContacts } from '../auth/contactWarnings.ts';
import { endSessionsOf } from '../auth/sessions.ts';
import { setPassword } from '../auth/setPassword.ts';
import { writeLog } from '../log/writeLog.ts';
import { refuseClash } from '../members/refuseClash.ts';
import { requireMember } from '../members/requireMember.ts';
import { notify } from '../notices/notices.ts';
import type { Call } from '../operations/Call.ts';
import type { Handlers, Input } from '../operations/Handler.ts';
import { requirePhone } from '../text/phone.ts';
import { drawPassword } from './drawPassword.ts';

// Either of these is a way into a member's account, so she is always told.

export async function setMemberContact(
  call: Call,
  { memberNo, phone, email, reason }: Input<'setMemberContact'>,
): Promise<null> {
  const member = await requireMember(call.db, memberNo);
  const contacts = { phone: requirePhone(phone), email: email?.toLowerCase() };
  await warnOldContacts(call, member.id, contacts);
  await call.db
    .updateTable('users')
    .set(contacts)
    .where('id', '=', member.id)
    .execute()
    .catch(refuseClash);
  await endSessionsOf(call, member.id);
  await writeLog(call, 'contactSetByStaff', member.memberNo, { reason });
  await notify(call, member.id, 'notices.byStaff.contact', {});
  return null;
}

export const resetMemberPassword: Handlers['resetMemberPassword'] = {
  async prepare(_, { which }) {
    const { text, hash } = await drawPassword(which);
    return async (call, { memberNo, reason }) => {
      const member = await requireMember(call.db, memberNo);
      await setPassword(call, member.id, { [`${which}Hash`]: hash });
      await writeLog(call, 'passwordResetByStaff', member.memberNo, { which, reason });
      await notify(call, member.id, `notices.byStaff.${which}`, {});
      return { account: member.memberNo, [which]: text };
    };
  },
};
