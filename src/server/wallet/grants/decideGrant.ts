import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import { logGrant, postGrant } from './postGrant.ts';
import { tellMember } from './requestGrant.ts';

export async function confirmGrant(call: Call, id: number): Promise<void> {
  const decidedBy = callerOf(call).id;
  const grant = await lockPending(call.db, id, decidedBy);
  if (grant.requestedBy === decidedBy) throw Refusal.of('errors.secondAdministrator');
  const postingId = await postGrant(call, grant);
  await call.db
    .updateTable('grants')
    .set({ status: 'approved', postingId, decidedBy })
    .where('id', '=', id)
    .execute();
  await tellMember(call, grant);
}

export async function declineGrant(call: Call, id: number): Promise<void> {
  const decidedBy = callerOf(call).id;
  const grant = await lockPending(call.db, id, decidedBy);
  const status = grant.requestedBy === decidedBy ? 'cancelled' : 'rejected';
  await call.db.updateTable('grants').set({ status, decidedBy }).where('id', '=', id).execute();
  await logGrant(call, 'grantDeclined', grant);
}

async function lockPending(
  db: Db,
  id: number,
  deciderId: number,
): Promise<Selectable<Tables['grants']>> {
  const query = db.selectFrom('grants').selectAll().where('id', '=', id).forUpdate();
  const grant = found(await query.executeTakeFirst());
  if (grant.memberId === deciderId) throw Refusal.of('errors.ownApplication');
  if (grant.status !== 'pending') throw Refusal.of('errors.alreadyDecided');
  return grant;
}
