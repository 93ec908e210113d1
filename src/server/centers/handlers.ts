import type { SelectQueryBuilder } from 'kysely';
import { compact } from '../../contract/text/compact.ts';
import { apply, hasPending } from '../approvals/apply.ts';
import { decide } from '../approvals/decide.ts';
import type { Application } from '../approvals/tables.ts';
import type { Tables } from '../db/Db.ts';
import { readPage } from '../db/readPage.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { claimCenterNo } from './claimCenterNo.ts';
import { findCenter } from './findCenter.ts';
import { centerFlow } from './flow.ts';

type Row = Tables['centerApplications'] &
  Pick<Application, 'number' | 'status' | 'reason' | 'appliedAt' | 'decidedAt'>;

export const centerHandlers = {
  async getCenterTerms(call) {
    const { id, account } = callerOf(call);
    // In this order, an approval between the two reads cannot make both say no.
    const isPending = await hasPending(call.db, centerFlow, id);
    const center = (await findCenter(call.db, id)) ?? null;
    return { memberNo: account, center, hasPending: isPending };
  },

  async applyForCenter(call, input) {
    const { id: memberId, name } = callerOf(call);
    const center = {
      centerNo: compact(input.centerNo),
      centerName: input.centerName?.trim() ?? name,
    };
    await claimCenterNo(call.db, memberId, center);
    const id = await apply(call, centerFlow, { memberId });
    await call.db
      .insertInto('centerApplications')
      .values({ ...center, id, remarks: input.remarks.trim() })
      .execute();
    return readApplication(call, id);
  },

  async listCenterApplications(call, input) {
    const { rows, total } = await readPage(call.db, ownApplications(call), input, {
      keys: { appliedAt: 'appliedAt' },
      unique: 'applications.id',
    });
    return { rows: rows.map(toApplication), total };
  },

  async withdrawCenterApplication(call, { id }) {
    await decide(call, centerFlow, { id, outcome: 'cancelled' });
    return readApplication(call, id);
  },
} satisfies Partial<Handlers>;

function ownApplications(
  call: Call,
): SelectQueryBuilder<Tables, 'centerApplications' | 'applications', Row> {
  return call.db
    .selectFrom('centerApplications')
    .innerJoin('applications', 'applications.id', 'centerApplications.id')
    .selectAll('centerApplications')
    .select(['number', 'status', 'reason', 'appliedAt', 'decidedAt'])
    .where('memberId', '=', callerOf(call).id);
}

async function readApplication(call: Call, id: number): Promise<Model<'CenterApplication'>> {
  const own = ownApplications(call).where('applications.id', '=', id);
  return toApplication(await own.executeTakeFirstOrThrow());
}

function toApplication(row: Row): Model<'CenterApplication'> {
  return {
    ...row,
    appliedAt: row.appliedAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
  };
}
