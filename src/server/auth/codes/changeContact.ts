import { violates } from '../../db/failures.ts';
import type { Channel } from '../../delivery/Message.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { notify } from '../../notices/notices.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import { requirePhone } from '../../text/phone.ts';
import { warnOldContacts } from '../contactWarnings.ts';
import { checkTransactionPassword } from '../withTransactionPassword.ts';
import { checkCode, type CodeUse } from './codes.ts';

type NewContact = CodeUse & { channel: Channel };

export function newPhone(typed: string): NewContact {
  return { purpose: 'changePhone', channel: 'sms', subject: requirePhone(typed) };
}

export function newEmail(typed: string): NewContact {
  return { purpose: 'changeEmail', channel: 'email', subject: typed.trim().toLowerCase() };
}

/**
 * Checks the code that went to the new phone or email, and gives the step that stores it. Whoever
 * holds either can reset both passwords, so a session alone must not be enough to change it.
 */
export async function prepareContactChange(
  outside: Call,
  contact: NewContact,
  { code, transactionPassword }: { code: string; transactionPassword: string },
): Promise<(call: Call) => Promise<null>> {
  const spend = await checkCode(outside, contact, code);
  await checkTransactionPassword(outside, transactionPassword);
  const column = contact.channel === 'sms' ? 'phone' : 'email';

  return async (call) => {
    const { id, account } = callerOf(call);
    await warnOldContacts(call, id, { [column]: contact.subject });
    await call.db
      .updateTable('users')
      .set(column, contact.subject)
      .where('id', '=', id)
      .execute()
      .catch((error: unknown) => {
        if (!violates(error, 'one_user_per_phone')) throw error;
        throw Refusal.of('errors.phoneTaken', {}, 'phone');
      });
    await spend(call);
    await writeLog(call, `${column}Changed`, account);
    await notify(call, id, `notices.${column}Changed`, {});
    return null;
  };
}
