import type { Hundredths } from '../../contract/amount.ts';
import { REVERSIBLE, type Award } from '../../plan/Award.ts';
import type { Db } from '../db/Db.ts';
import type { Volume } from '../history/volumes.ts';

export interface OrderAward {
  memberNo: string;
  award: Award;
  amount: Hundredths;
}

/** The awards that name an order, by what a buy-back does to them. The plan's depths bound them. */
export async function awardsOfOrder(
  db: Db,
  { id, countsOn }: Volume,
): Promise<Record<'reversed' | 'kept', OrderAward[]>> {
  if (countsOn === null) return { reversed: [], kept: [] };
  const lines = await db
    .selectFrom('awardLines')
    .innerJoin('users', 'users.id', 'memberId')
    .select(['account as memberNo', 'award', 'amount'])
    .where((where) =>
      where.or([where.and({ day: countsOn, volumeId: id }), where('firstVolumeId', '=', id)]),
    )
    .orderBy('awardLines.id')
    .execute();
  return {
    reversed: lines.filter(({ award }) => REVERSIBLE.includes(award)),
    kept: lines.filter(({ award }) => !REVERSIBLE.includes(award)),
  };
}
