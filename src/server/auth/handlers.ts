import { levelNames } from '../awards/planVersions.ts';
import { welfareLevelOf } from '../close/welfareLevelOf.ts';
import { readBalances } from '../ledger/readBalances.ts';
import { writeLog } from '../log/writeLog.ts';
import { findMember } from '../members/findMember.ts';
import { countUnreadNotices } from '../notices/notices.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { findInviteCode } from '../registration/invitations/inviteCodes.ts';
import { requirePhone } from '../text/phone.ts';
import { admit, admitBrowser } from './admit.ts';
import { checkPassword } from './checkPassword.ts';
import { checkCode } from './codes/codes.ts';
import { redeemCode } from './codes/findCodeHolder.ts';
import { behindImageCode } from './image/behindImageCode.ts';
import { endSession } from './sessions.ts';

export const authHandlers = {
  createToken: {
    async prepare(visit, input) {
      const user = await checkPassword(visit, input);
      return (call) => admit(call, user, 'password');
    },
  },

  signIn: {
    async prepare(visit, input) {
      const user = await behindImageCode(visit, input, () => checkPassword(visit, input));
      return (call) => admitBrowser(call, user, 'password', input.remember);
    },
  },

  signInByMobile: {
    async prepare(visit, { phone, code, remember }) {
      const subject = requirePhone(phone);
      const spend = await checkCode(visit, { purpose: 'signIn', subject }, code);
      return async (call) => {
        const user = await redeemCode(call, spend, 'phone', subject);
        return admitBrowser(call, user, 'mobile', remember);
      };
    },
  },

  switchAccount: {
    async prepare(visit, input) {
      const user = await checkPassword(visit, input);
      return async (call) => {
        await endSession(call, { key: call.client?.key });
        await writeLog(call, 'signedOut', callerOf(call).account);
        return admitBrowser(call, user, 'switch', input.remember);
      };
    },
  },

  async signOut(call) {
    await endSession(call, { key: call.client?.key });
    await writeLog(call, 'signedOut', callerOf(call).account);
    call.client?.clearCookie();
    return null;
  },

  async getUserBaseInfo(call) {
    const { id, account, name, role, permissions } = callerOf(call);
    const { available, held } = await readBalances(call.db, id);
    const member = await findMember(call.db, { id });
    const welfare = member && (await welfareLevelOf(call.db, id));
    return {
      loginId: account,
      role,
      permissions,
      infoName: name,
      infoNumber: account,
      infoImg: member?.avatar ?? null,
      infoLevel: member ? (await levelNames(call))(member.level) : null,
      teamLevelName: welfare ? (await levelNames(call, 'welfareLevels'))(welfare) : null,
      inviteCode: (await findInviteCode(call.db, id, 'left')) ?? null,
      balances: available,
      held,
      unreadNotices: await countUnreadNotices(call.db, id),
    };
  },
} satisfies Partial<Handlers>;
