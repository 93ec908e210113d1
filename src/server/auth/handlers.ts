import { levelNames } from '../awards/planVersions.ts';
import { readBalances } from '../ledger/readBalances.ts';
import { writeLog } from '../log/writeLog.ts';
import { findMember } from '../members/findMember.ts';
import { countUnreadNotices } from '../notices/notices.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { checkPassword } from './checkPassword.ts';
import { randomSecret } from './secrets.ts';
import { endSession, REMEMBERED_FOR, startSession } from './sessions.ts';

export const authHandlers = {
  createToken: {
    async prepare(visit, input) {
      const user = await checkPassword(visit, input);
      return (call) => admit(call, user);
    },
  },

  signIn: {
    async prepare(visit, input) {
      const user = await checkPassword(visit, input);
      return async (call, { remember }) => {
        // The new cookie replaces the browser's old one, whose session nobody could use again.
        await endSession(call, { cookie: call.client?.cookie });
        const cookie = randomSecret();
        const session = await admit(call, user, { cookie, isRemembered: remember });
        call.client?.setCookie(cookie, remember ? REMEMBERED_FOR : undefined);
        return session;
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
    return {
      loginId: account,
      role,
      permissions,
      infoName: name,
      infoNumber: account,
      infoImg: member?.avatar ?? null,
      infoLevel: member ? (await levelNames(call))(member.level) : null,
      teamLevelName: null,
      balances: available,
      held,
      unreadNotices: await countUnreadNotices(call.db, id),
    };
  },
} satisfies Partial<Handlers>;

async function admit(
  call: Call,
  user: { id: number; account: string },
  options?: Parameters<typeof startSession>[2],
): Promise<Model<'Session'>> {
  const sessionKey = await startSession(call, user.id, options);
  await writeLog({ ...call, caller: user }, 'signedIn', user.account);
  return { sessionKey, loginId: user.account };
}
