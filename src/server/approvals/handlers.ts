import { fromHundredths } from '../../contract/amount.ts';
import { formatAmount } from '../../contract/text/numbers.ts';
import { accountFilter } from '../auth/accountKey.ts';
import { readPage } from '../db/readPage.ts';
import { found } from '../errors/Refusal.ts';
import { findMember } from '../members/findMember.ts';
import type { Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { numberFilter } from '../text/numberFilter.ts';
import { withinDays } from '../time/days.ts';
import { decide, type Decision } from './decide.ts';
import { decideMany } from './decideMany.ts';
import { toFacts } from './Description.ts';
import { flowOf } from './flowOf.ts';
import { inboxOf, ownApplications, toApplication } from './queries.ts';
import type { ApplicationRow, Applications } from './queries.ts';

export const approvalHandlers = {
  async listApplications(call, input) {
    const { kind, status } = input;
    const number = numberFilter(input.number);
    const accountKey = accountFilter(input.memberNo);
    const matching = inboxOf(call)
      .where((where) => where.and({ kind, status, number, accountKey }))
      .where((where) => withinDays(where.ref('appliedAt'), input));
    const { rows, total } = await readPage(call.db, matching, input, {
      keys: { appliedAt: 'appliedAt', decidedAt: 'decidedAt' },
      unique: 'applications.id',
    });
    return { rows: rows.map((row) => toApplication(row, call.translate)), total };
  },

  async getApplication(call, { id }) {
    const row = await findIn(inboxOf(call), id);
    const { summary, facts, warning } = await flowOf(row.kind).describe(call, row);
    const { isFrozen } = found(await findMember(call.db, { id: row.memberId }));
    const frozen =
      isFrozen && row.status === 'pending' && call.translate('approvals.applicantFrozen');
    const decider = await call.db
      .selectFrom('users')
      .select('name')
      .where('id', '=', row.decidedBy)
      .executeTakeFirst();
    return {
      ...toApplication(row, call.translate),
      decidedBy: decider?.name ?? null,
      summary,
      warning: [frozen, warning].filter(Boolean).join(' ') || null,
      ...toFacts(call, facts),
    };
  },

  approveApplication: (call, { id }) => conclude(call, inboxOf(call), { id, outcome: 'approved' }),
  rejectApplication: (call, { id, reason }) =>
    conclude(call, inboxOf(call), { id, outcome: 'rejected', reason: reason.trim() }),

  async getApplicationSelection(call, { ids }) {
    const rows = await inboxOf(call)
      .where('applications.id', 'in', ids)
      .orderBy('number')
      .execute();
    const lines = rows.map(({ number, memberNo, amount }) => {
      const points = amount === null ? [] : [formatAmount(fromHundredths(amount), call.language)];
      return [number, memberNo, ...points].join(' · ');
    });
    return { count: rows.length, lines };
  },
  approveApplications: (call, { ids }) => decideMany(call, ids, { outcome: 'approved' }),
  rejectApplications: (call, { ids, reason }) =>
    decideMany(call, ids, { outcome: 'rejected', reason: reason.trim() }),

  getOwnApplication: async (call, { id }) =>
    toApplication(await findIn(ownApplications(call), id), call.translate),
  cancelApplication: (call, { id }) =>
    conclude(call, ownApplications(call), { id, outcome: 'cancelled' }),
} satisfies Partial<Handlers>;

async function findIn(among: Applications, id: number): Promise<ApplicationRow> {
  return found(await among.where('applications.id', '=', id).executeTakeFirst());
}

async function conclude(
  call: Call,
  among: Applications,
  decision: Decision,
): Promise<Model<'Application'>> {
  const { kind } = await findIn(among, decision.id);
  await decide(call, flowOf(kind), decision);
  return toApplication(await findIn(among, decision.id), call.translate);
}
