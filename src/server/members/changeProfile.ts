import type { Updateable } from 'kysely';
import type { Db, Tables } from '../db/Db.ts';
import { refuseClash } from './refuseClash.ts';

export type ProfileChanges = Omit<Updateable<Tables['profiles']>, 'id'>;

/** Stores the values that are given, and keeps the others. */
export async function changeProfile(db: Db, id: number, changes: ProfileChanges): Promise<void> {
  if (Object.values<unknown>(changes).every((value) => value === undefined)) return;
  await db.updateTable('profiles').set(changes).where('id', '=', id).execute().catch(refuseClash);
}
