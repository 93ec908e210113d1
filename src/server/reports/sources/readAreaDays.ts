import type { Db } from '../../db/Db.ts';
import { amongDays } from '../../time/amongDays.ts';
import type { Range } from '../Extent.ts';
import type { Dated } from '../inPeriods.ts';

export type AreaDay = Dated<'left' | 'right' | 'third' | 'areaPv'> &
  Dated<'carryLeft' | 'carryRight' | 'carryThird'>;

/** The closed days on which a member's areas changed: their new PV, and the carry after pairing. */
export async function readAreaDays(db: Db, memberId: number, range: Range): Promise<AreaDay[]> {
  const rows = await db
    .selectFrom('areaDays')
    .select(['day', 'volumeLeft as left', 'volumeRight as right', 'volumeThird as third'])
    .select(['carryLeft', 'carryRight', 'carryThird'])
    .where('memberId', '=', memberId)
    .where(amongDays('day', range))
    .orderBy('day')
    .execute();
  return rows.map((row) => ({ ...row, areaPv: row.left + row.right + row.third }));
}
