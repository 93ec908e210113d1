import { compact } from '../../contract/text/compact.ts';
import { createMember } from '../members/createMember.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { nextMemberNo } from '../registration/nextMemberNo.ts';
import { requirePhone } from '../text/phone.ts';
import { drawPassword } from './drawPassword.ts';

export const addFirstMember: Handlers['addFirstMember'] = {
  async prepare() {
    const password = await drawPassword('password');
    const transactionPassword = await drawPassword('transactionPassword');
    return async (call, { name, phone, email, level, idType, idNumber }) => {
      const account = await nextMemberNo(call.db);
      await createMember(call, {
        account,
        name: name.trim(),
        phone: requirePhone(phone),
        email,
        level,
        passwordHash: password.hash,
        transactionPasswordHash: transactionPassword.hash,
        registeredBy: callerOf(call).id,
        profile: { idType, idNumber: compact(idNumber), isCompany: idType === 'company' },
      });
      return { account, password: password.text, transactionPassword: transactionPassword.text };
    };
  },
};
