import type { Db } from '../db/Db.ts';

/**
 * Locks all of some members' balances, in the order that postings do. It is for a transaction that
 * posts for them more than once, or that works out what to post from what they have.
 */
export async function lockBalances(db: Db, memberIds: readonly number[]): Promise<void> {
  await db
    .selectFrom('balances')
    .select('memberId')
    .where('memberId', 'in', memberIds)
    .orderBy('memberId')
    .orderBy('kind')
    .orderBy('account')
    .forNoKeyUpdate()
    .execute();
}
