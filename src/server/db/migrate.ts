import { sql } from 'kysely';
import { StartError } from '../StartError.ts';
import type { Db } from './Db.ts';
import { inTransaction } from './inTransaction.ts';
import { migrations } from './migrations/migrations.ts';
import { takeLock } from './takeLock.ts';

/**
 * Runs the migrations that are wanted and have not run, all or nothing, while other servers wait.
 * Unlike Kysely's migrator, whose table it keeps, it can be part of a restore's transaction.
 */
export async function migrate(outside: Db, wanted = Object.keys(migrations)): Promise<void> {
  if (await isUpToDate(outside)) return;
  try {
    await inTransaction(outside, async (db) => {
      await takeLock(db, 'firstStart');
      await sql`
        create table if not exists kysely_migration (name text primary key, timestamp text not null)
      `.execute(db);
      const applied = await appliedMigrations(db);
      for (const [name, statements] of Object.entries(migrations)) {
        if (applied.includes(name) || !wanted.includes(name)) continue;
        await sql.raw(statements).execute(db);
        await sql`insert into kysely_migration values (${name}, now()::text)`.execute(db);
      }
    });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : 'unknown cause';
    throw new StartError(`The database could not be migrated: ${reason}`, { cause });
  }
}

/** Whether every migration has run. It refuses a database that a newer Rattan has migrated. */
export async function isUpToDate(db: Db): Promise<boolean> {
  return (await appliedMigrations(db)).length === Object.keys(migrations).length;
}

/** The migrations that have run, in order. It refuses likewise. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const table = await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db);
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const names = rows.map(({ name }) => name).sort();
  refuseNewer('database', names);
  return names;
}

export function refuseNewer(what: 'database' | 'backup', applied: readonly string[]): void {
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown !== undefined) {
    throw new StartError(`This ${what} is from a newer Rattan (it has migration ${unknown}).`);
  }
}
