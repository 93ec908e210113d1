import type { Hundredths } from '../../contract/amount.ts';
import type { Db } from '../db/Db.ts';

/** The reversed awards that a member still owes, as of the last close. */
export async function owedBy(db: Db, memberId: number): Promise<Hundredths> {
  const debt = await db
    .selectFrom('debts')
    .select('amount')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return debt?.amount ?? 0n;
}
