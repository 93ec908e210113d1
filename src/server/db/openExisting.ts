import { StartError } from '../StartError.ts';
import type { Db } from './Db.ts';
import { hasEmbeddedDatabase } from './embedded/openEmbedded.ts';
import { appliedMigrations, isUpToDate } from './migrate.ts';
import { openDatabase, type DatabaseLocation } from './openDatabase.ts';

/** Opens a database for a command that only reads it: nothing is created, and nothing migrated. */
export async function openExisting(
  location: DatabaseLocation,
  { mayBeOlder = false } = {},
): Promise<Db> {
  if ('folder' in location && !hasEmbeddedDatabase(location.folder)) {
    throw new StartError(
      `There is no database in ${location.folder}. Name its folder with --data.`,
    );
  }
  const db = await openDatabase(location);
  try {
    if (mayBeOlder ? (await appliedMigrations(db)).length > 0 : await isUpToDate(db)) return db;
    throw new StartError(
      mayBeOlder
        ? 'This database is empty, or not Rattan’s.'
        : 'This database is empty or from an older Rattan. Run "rattan serve" first.',
    );
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
