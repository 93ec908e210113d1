import type { ClosedDay } from '../../../plan/closeDay.ts';
import type { Db } from '../../db/Db.ts';
import { insertColumns } from '../../db/insertColumns.ts';

export async function saveWelfare(db: Db, { day, pools }: ClosedDay): Promise<void> {
  for (const { holders, ...pool } of pools) {
    await db
      .insertInto('welfarePools')
      .values({ ...pool, day, holders: holders.length })
      .execute();
    await insertColumns(db, 'welfareHolders', holders, {
      memberId: ['integer', (holder) => holder.member],
      day: ['date', () => day],
      level: ['text', () => pool.level],
      directs: ['integer', (holder) => holder.directs],
    });
  }
}
