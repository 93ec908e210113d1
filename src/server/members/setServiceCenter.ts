import type { Db } from '../db/Db.ts';

export async function setServiceCenter(
  db: Db,
  id: number,
  isServiceCenter: boolean,
): Promise<void> {
  await db.updateTable('members').set({ isServiceCenter }).where('id', '=', id).execute();
}
