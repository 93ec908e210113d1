import { countRows } from '../db/countRows.ts';
import type { Db } from '../db/Db.ts';

export function countCartLines(db: Db, memberId: number): Promise<number> {
  return countRows(db.selectFrom('cartLines').where('memberId', '=', memberId));
}
