import type { Db } from '../db/Db.ts';
import { violates } from '../db/failures.ts';
import { Refusal } from '../errors/Refusal.ts';
import { findMember } from '../members/findMember.ts';
import type { Center } from './tables.ts';

/** Keeps a service number for a member, unless another has it or has applied for it. */
export async function claimCenterNo(db: Db, memberId: number, center: Center): Promise<void> {
  const taken = Refusal.of('errors.centerNoTaken', {}, 'centerNo');
  // A center that never applied goes by her member number.
  const namesake = await findMember(db, { memberNo: center.centerNo });
  if (namesake?.isServiceCenter && namesake.id !== memberId) throw taken;

  await db
    .insertInto('centers')
    .values({ ...center, memberId })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(center))
    .execute()
    .catch((error: unknown) => {
      throw violates(error, 'one_center_per_number') ? taken : error;
    });
}
