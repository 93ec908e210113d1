import { Migrator, sql, type Migration } from 'kysely';
import { mapValues } from '../../contract/json.ts';
import { StartError } from '../StartError.ts';
import type { Db } from './Db.ts';
import { migrations } from './migrations/migrations.ts';

/** Brings the database up to date, all or nothing. Kysely's lock makes other servers wait. */
export async function migrate(db: Db): Promise<void> {
  if (await isUpToDate(db)) return;
  const steps = mapValues(migrations, (statements): Migration => ({
    up: async (transaction) => void (await sql.raw(statements).execute(transaction)),
  }));
  const provider = { getMigrations: () => Promise.resolve(steps) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  const reason = error instanceof Error ? error.message : 'unknown cause';
  throw new StartError(`The database could not be migrated: ${reason}`, { cause: error });
}

/** Whether every migration has run. It refuses a database that a newer Rattan has migrated. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const applied = await appliedMigrations(db);
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown !== undefined) {
    throw new StartError(`This database is from a newer Rattan (it has migration ${unknown}).`);
  }
  return applied.length === Object.keys(migrations).length;
}

async function appliedMigrations(db: Db): Promise<string[]> {
  const table = await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db);
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}
