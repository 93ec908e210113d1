import type { Platform } from '../Platform.ts';
import { DAY, later } from '../time/Clock.ts';

const KEPT_FOR = 7 * DAY;

/** Erases the files that nobody confirmed, and the cells that were quoted from refused ones. */
export async function forgetOldImports({ db, clock }: Platform): Promise<void> {
  const before = later(clock(), -KEPT_FOR);
  await db
    .updateTable('imports')
    .set({ status: 'discarded', content: null })
    .where('status', 'in', ['ready', 'refused'])
    .where('createdAt', '<', before)
    .execute();
  await db
    .deleteFrom('importProblems')
    .where(
      'importId',
      'in',
      db.selectFrom('imports').select('id').where('status', '=', 'discarded'),
    )
    .execute();
}
