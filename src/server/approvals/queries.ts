import { sql, type SelectQueryBuilder } from 'kysely';
import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import { countRows } from '../db/countRows.ts';
import type { Db, Tables } from '../db/Db.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import type { Translate } from '../text/Languages.ts';
import { kindsDecidedBy } from './flowOf.ts';
import type { Application } from './tables.ts';

export type ApplicationRow = Application & {
  memberNo: string;
  memberName: string;
  held: Hundredths | null;
};
export type Applications = SelectQueryBuilder<Tables, 'applications' | 'users', ApplicationRow>;

function applications(db: Db): Applications {
  return db
    .selectFrom('applications')
    .innerJoin('users', 'users.id', 'memberId')
    .selectAll('applications')
    .select(['account as memberNo', 'name as memberName'])
    .select((row) =>
      row.selectFrom('holds').select('holds.amount').whereRef('holds.id', '=', 'holdId').as('held'),
    );
}

/** The applications whose kinds the caller may decide. */
export function inboxOf(call: Call): Applications {
  const kinds = kindsDecidedBy(callerOf(call));
  return applications(call.db).where((where) =>
    kinds.length > 0 ? where('kind', 'in', kinds) : sql<boolean>`false`,
  );
}

export function countPending(call: Call): Promise<number> {
  return countRows(inboxOf(call).where('status', '=', 'pending'));
}

export function ownApplications(call: Call): Applications {
  return applications(call.db).where('memberId', '=', callerOf(call).id);
}

export function toApplication(row: ApplicationRow, translate: Translate): Model<'Application'> {
  const { id, number, kind, memberNo, memberName, amount, status, reason } = row;
  return {
    ...{ id, number, kind, memberNo, memberName, status, reason },
    kindName: translate(`applicationKind.${kind}`),
    amount: amount === null ? null : fromHundredths(amount),
    held: fromHundredths(row.held ?? 0n),
    appliedAt: row.appliedAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
  };
}
