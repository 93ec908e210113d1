import { countRows } from '../db/countRows.ts';
import type { Db } from '../db/Db.ts';

/** How much of one member's feedback, or of everybody's, waits for a reply. */
export function countOpenFeedback(db: Db, memberId?: number): Promise<number> {
  return countRows(
    db.selectFrom('feedback').where((where) => where.and({ memberId, status: 'open' })),
  );
}
