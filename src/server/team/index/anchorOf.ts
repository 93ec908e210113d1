import type { Db } from '../../db/Db.ts';
import { readSlices } from './arrays.ts';
import { NOBODY } from './preorder.ts';

/** The rank in the placement tree that a member counts at: her own, or an arrival's anchor. */
export async function anchorOf(db: Db, memberId: number): Promise<number> {
  const arrival = await db
    .selectFrom('teamArrivals')
    .select('anchor')
    .where((where) => where.and({ tree: 'placement', memberId }))
    .executeTakeFirst();
  if (arrival) return arrival.anchor;
  const [[rank = NOBODY]] = await readSlices(db, 'placement', [
    { name: 'ranks', from: memberId, to: memberId + 1 },
  ]);
  return rank;
}
