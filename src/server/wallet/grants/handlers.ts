import { accountFilter } from '../../auth/accountKey.ts';
import { readPage } from '../../db/readPage.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import { findMember } from '../../members/findMember.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { withinDays } from '../../time/days.ts';
import { grantRules } from '../settings.ts';
import { confirmGrant, declineGrant } from './decideGrant.ts';
import { grants, readGrant, toGrant } from './queries.ts';
import { requestGrant } from './requestGrant.ts';

export const grantHandlers = {
  async getGrantTerms({ db }, { memberNo = '' }) {
    const member = await findMember(db, { memberNo });
    return {
      ...(await grantRules.read(db)),
      memberName: member?.name ?? null,
      balances: member ? (await readBalances(db, member.id)).available : null,
    };
  },
  requestGrant: async (call, input) => readGrant(call, await requestGrant(call, input)),
  getGrant: (call, { id }) => readGrant(call, id),

  async confirmGrant(call, { id }) {
    await confirmGrant(call, id);
    return readGrant(call, id);
  },
  async declineGrant(call, { id }) {
    await declineGrant(call, id);
    return readGrant(call, id);
  },

  async listGrants(call, input) {
    const { status, kind } = input;
    const matching = grants(call.db)
      .where((where) => where.and({ status, kind, accountKey: accountFilter(input.memberNo) }))
      .where((where) => withinDays(where.ref('requestedAt'), input));
    const { rows, total } = await readPage(call.db, matching, input, {
      keys: { requestedAt: 'requestedAt', points: 'amount' },
      unique: 'grants.id',
    });
    return { rows: rows.map((row) => toGrant(call, row)), total };
  },
} satisfies Partial<Handlers>;
