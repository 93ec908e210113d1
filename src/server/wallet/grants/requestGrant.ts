import { sql } from 'kysely';
import { fromHundredths, toHundredths, type Hundredths } from '../../../contract/amount.ts';
import type { Context } from '../../Context.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import type { Hold } from '../../ledger/holds.ts';
import { findMember } from '../../members/findMember.ts';
import { notify } from '../../notices/notices.ts';
import { callerOf, type Call } from '../../operations/Call.ts';
import type { Input } from '../../operations/Handler.ts';
import { DAY, later } from '../../time/Clock.ts';
import { grantPoints } from '../grantPoints.ts';
import { nextNumber } from '../nextNumber.ts';
import { grantRules } from '../settings.ts';
import { logGrant } from './postGrant.ts';

/** Posts a grant, or leaves it pending for a second administrator. Gives its ID. */
export async function requestGrant(call: Call, input: Input<'requestGrant'>): Promise<number> {
  const { db, now } = call;
  const requestedBy = callerOf(call).id;
  const { id: memberId } = found(await findMember(db, { memberNo: input.memberNo }));
  if (memberId === requestedBy) throw Refusal.of('errors.ownApplication', {}, 'memberNo');
  const grant = { memberId, kind: input.kind, amount: toHundredths(input.points) };
  const reason = input.reason.trim();

  if (!(await needsConfirming(call, grant))) {
    const id = await grantPoints(call, grant, reason);
    await tellMember(call, grant);
    return id;
  }
  const terms = { ...grant, reason, number: await nextNumber(db, 'G') };
  const { id } = await db
    .insertInto('grants')
    .values({ ...terms, status: 'pending', requestedAt: now, requestedBy })
    .returning('id')
    .executeTakeFirstOrThrow();
  await logGrant(call, 'grantRequested', terms);
  return id;
}

export function tellMember(context: Context, { memberId, kind, amount }: Hold): Promise<void> {
  const message = amount > 0n ? 'notices.grant' : 'notices.correction';
  const placeholders = { kind, points: Math.abs(fromHundredths(amount)) };
  return notify(context, memberId, message, placeholders, `/revenueDetails?kind=${kind}`);
}

/** What she alone moved for this member in the last 24 hours counts too, so pieces do not help. */
async function needsConfirming(call: Call, { memberId, amount }: Hold): Promise<boolean> {
  const { threshold } = await grantRules.read(call.db);
  if (threshold === null) return false;
  const { moved } = await call.db
    .selectFrom('grants')
    .select(sql<Hundredths>`coalesce(sum(abs(amount)), 0)::bigint`.as('moved'))
    .where((where) => where.and({ memberId, requestedBy: callerOf(call).id, status: 'approved' }))
    .where('decidedBy', 'is', null)
    .where('requestedAt', '>', later(call.now, -DAY))
    .executeTakeFirstOrThrow();
  return moved + (amount < 0n ? -amount : amount) > toHundredths(threshold);
}
