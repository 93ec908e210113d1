import type { Db } from '../db/Db.ts';

/** How much of one member's feedback, or of everybody's, waits for a reply. */
export async function countOpenFeedback(db: Db, memberId?: number): Promise<number> {
  const { count } = await db
    .selectFrom('feedback')
    .select(({ fn }) => fn.countAll().as('count'))
    .where((where) => where.and({ memberId, status: 'open' }))
    .executeTakeFirstOrThrow();
  return Number(count);
}
