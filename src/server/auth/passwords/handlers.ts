import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { accountKey } from '../accountKey.ts';
import { requireStanding } from '../admit.ts';
import { checkCode } from '../codes/codes.ts';
import { redeemCode } from '../codes/findCodeHolder.ts';
import { hashPassword } from '../secrets.ts';
import { setPassword } from '../setPassword.ts';
import { checkTransactionPassword } from '../withTransactionPassword.ts';
import { checkOwnPassword } from './checkOwnPassword.ts';

export const passwordHandlers = {
  changePassword: {
    async prepare(outside, { password, newPassword }) {
      const proven = await checkOwnPassword(outside, password);
      const passwordHash = await hashPassword(newPassword);
      return async (call) => {
        await requireStanding(call, proven);
        await setPassword(call, proven.id, { passwordHash });
        return null;
      };
    },
  },

  changeTransactionPassword: {
    async prepare(outside, { transactionPassword, newTransactionPassword }) {
      await checkTransactionPassword(outside, transactionPassword);
      const transactionPasswordHash = await hashPassword(newTransactionPassword);
      return async (call) => {
        await setPassword(call, callerOf(call).id, { transactionPasswordHash });
        return null;
      };
    },
  },

  resetPassword: {
    async prepare(visit, { account, code, newPassword, newTransactionPassword }) {
      const subject = accountKey(account);
      const spend = await checkCode(visit, { purpose: 'resetPassword', subject }, code);
      const hashes = {
        passwordHash: newPassword && (await hashPassword(newPassword)),
        transactionPasswordHash:
          newTransactionPassword && (await hashPassword(newTransactionPassword)),
      };
      return async (call) => {
        const holder = await redeemCode(call, spend, 'accountKey', subject);
        await requireStanding(call, holder);
        await setPassword({ ...call, caller: holder }, holder.id, hashes);
        return null;
      };
    },
  },
} satisfies Partial<Handlers>;
