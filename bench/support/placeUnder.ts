import { randomInt } from 'node:crypto';
import type { Db } from '../../src/server/db/Db.ts';
import { inTransaction } from '../../src/server/db/inTransaction.ts';
import { createMember } from '../../src/server/members/createMember.ts';
import { outerPlace } from '../../src/server/trees/places.ts';

/** Places a new member, who has no password, at the outer left of somebody's team. */
export function placeUnder(outside: Db, sponsorId: number): Promise<number> {
  return inTransaction(outside, async (db) => {
    const under = { sponsorId, ...(await outerPlace(db, sponsorId, 'left')) };
    const member = { account: `N${randomInt(1e12)}`, name: 'Newcomer', level: 'member', under };
    return createMember({ db, now: new Date() }, member);
  });
}
