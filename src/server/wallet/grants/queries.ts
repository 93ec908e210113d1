import { sql, type Selectable, type SelectQueryBuilder } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { found } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';

type Row = Selectable<Tables['grants']> &
  Record<'memberNo' | 'memberName', string> &
  Record<'requester' | 'decider', string | null>;

export function grants(db: Db): SelectQueryBuilder<Tables, 'grants' | 'users', Row> {
  return db
    .selectFrom('grants')
    .innerJoin('users', 'users.id', 'memberId')
    .selectAll('grants')
    .select(['account as memberNo', 'name as memberName'])
    .select([
      sql<string | null>`(select name from users where id = requested_by)`.as('requester'),
      sql<string | null>`(select name from users where id = decided_by)`.as('decider'),
    ]);
}

export async function readGrant(call: Call, id: number): Promise<Model<'Grant'>> {
  return toGrant(call, found(await grants(call.db).where('grants.id', '=', id).executeTakeFirst()));
}

export function toGrant(call: Call, row: Row): Model<'Grant'> {
  const { id, number, status, memberNo, memberName, kind, reason } = row;
  return {
    ...{ id, number, status, memberNo, memberName, kind, reason },
    points: fromHundredths(row.amount),
    requestedAt: row.requestedAt.toISOString(),
    requestedBy: row.requester,
    decidedBy: row.decider,
    isOwn: row.requestedBy === callerOf(call).id,
  };
}
