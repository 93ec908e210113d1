import type { Context } from '../Context.ts';
import { postGrant } from './grants/postGrant.ts';
import type { Hold } from '../ledger/holds.ts';
import { nextNumber } from './nextNumber.ts';

/** Gives a member points at once, or takes a negative amount back. Gives the grant's ID. */
export async function grantPoints(context: Context, grant: Hold, reason: string): Promise<number> {
  const { db, now, caller } = context;
  const { memberId, kind, amount } = grant;
  const terms = { number: await nextNumber(db, 'G'), memberId, kind, amount, reason };
  const postingId = await postGrant(context, terms);
  const { id } = await db
    .insertInto('grants')
    .values({ ...terms, status: 'approved', postingId, requestedAt: now, requestedBy: caller?.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
