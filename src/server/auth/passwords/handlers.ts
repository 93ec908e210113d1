import { Refusal } from '../../errors/Refusal.ts';
import { writeLog } from '../../log/writeLog.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { accountKey } from '../accountKey.ts';
import { requireStanding } from '../admit.ts';
import { attempt } from '../attempts.ts';
import { checkCode } from '../codes/codes.ts';
import { redeemCode } from '../codes/findCodeHolder.ts';
import { SIGN_IN } from '../limits.ts';
import { hashPassword, isPassword } from '../secrets.ts';
import { setPassword } from '../setPassword.ts';
import { checkTransactionPassword } from '../withTransactionPassword.ts';

export const passwordHandlers = {
  changePassword: {
    async prepare(outside, { password, newPassword }) {
      const { id, account } = callerOf(outside);
      const { passwordHash: stored } = await outside.db
        .selectFrom('users')
        .select('passwordHash')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      // It shows no second factor, so it clears no count by itself.
      const check = async (): Promise<'partly' | false> =>
        (await isPassword(password, stored)) && 'partly';
      const { isRight } = await attempt(outside, SIGN_IN, accountKey(account), check);
      if (!isRight || stored === null) {
        await writeLog(outside, 'signInFailed', account);
        throw Refusal.of('errors.wrongPassword', {}, 'password');
      }

      const passwordHash = await hashPassword(newPassword);
      return async (call) => {
        await requireStanding(call, { id, passwordHash: stored });
        await setPassword(call, id, { passwordHash });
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
