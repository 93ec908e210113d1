import type { Call } from '../../operations/Call.ts';
import type { Handlers, Input } from '../../operations/Handler.ts';
import { requirePhone } from '../../text/phone.ts';
import { accountKey } from '../accountKey.ts';
import { newEmail, newPhone, prepareContactChange } from './changeContact.ts';
import { findCodeHolder } from './findCodeHolder.ts';
import { sendCode, type CodeRequest } from './sendCode.ts';

export const codeHandlers = {
  sendCheckCode: {
    async prepare(visit, input) {
      await sendCode(visit, await toRequest(visit, input));
      return () => null;
    },
  },

  sendContactCode: {
    async prepare(call, { phone, email = '' }) {
      const use = phone === undefined ? newEmail(email) : newPhone(phone);
      await sendCode(call, { ...use, to: use.subject });
      return () => null;
    },
  },

  changePhone: {
    prepare: (call, input) => prepareContactChange(call, newPhone(input.phone), input),
  },

  changeEmail: {
    prepare: (call, input) => prepareContactChange(call, newEmail(input.email), input),
  },
} satisfies Partial<Handlers>;

async function toRequest(
  { db }: Call,
  { purpose, phone = '', account = '', channel = 'sms' }: Input<'sendCheckCode'>,
): Promise<CodeRequest> {
  if (purpose === 'resetPassword') {
    const subject = accountKey(account);
    const holder = await findCodeHolder(db, 'accountKey', subject);
    const to = channel === 'sms' ? holder?.phone : holder?.email;
    return { purpose, subject, channel, to, seal: holder?.seal, isDiscreet: true };
  }
  const subject = requirePhone(phone);
  if (purpose === 'register') return { purpose, subject, channel: 'sms', to: subject };
  const holder = await findCodeHolder(db, 'phone', subject);
  return {
    purpose,
    subject,
    channel: 'sms',
    to: holder?.phone,
    seal: holder?.seal,
    isDiscreet: true,
  };
}
