import type { Db } from '../db/Db.ts';

export async function countCartLines(db: Db, memberId: number): Promise<number> {
  const { count } = await db
    .selectFrom('cartLines')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('memberId', '=', memberId)
    .executeTakeFirstOrThrow();
  return Number(count);
}
