import type { Db } from '../db/Db.ts';
import type { Day } from '../time/days.ts';
import type { Span } from './index/arrays.ts';
import { EVERYBODY } from './index/Team.ts';

/**
 * The IDs of those who joined on the days `from` to `to`. Joins take turns, so IDs rise with the
 * days. An imported member joins on the day of her import.
 */
export async function joinedWithin(db: Db, { from, to }: { from?: Day; to?: Day }): Promise<Span> {
  async function firstId(comparison: '>=' | '>', day: Day): Promise<number> {
    const first = await db
      .selectFrom('memberEvents')
      .select('memberId')
      .where('type', '=', 'join')
      .where('day', comparison, day)
      .orderBy('day')
      .orderBy('memberId')
      .limit(1)
      .executeTakeFirst();
    return first?.memberId ?? EVERYBODY.to;
  }
  return {
    from: from === undefined ? EVERYBODY.from : await firstId('>=', from),
    to: to === undefined ? EVERYBODY.to : await firstId('>', to),
  };
}
