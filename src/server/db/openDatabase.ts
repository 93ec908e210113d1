import { CamelCasePlugin, Kysely, PostgresDialect, sql, type PostgresPool } from 'kysely';
import { StartError } from '../StartError.ts';
import type { Db, Tables } from './Db.ts';
import { openEmbedded } from './embedded/openEmbedded.ts';
import { openPostgres } from './openPostgres.ts';

/** A PostgreSQL server, or the data folder of the embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

/** Connects, and proves that the database answers. `destroy()` closes it and frees its folder. */
export async function openDatabase(location: DatabaseLocation): Promise<Db> {
  const pool: PostgresPool =
    'url' in location ? openPostgres(location.url) : await openEmbedded(location.folder);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (cause) {
    await db.destroy();
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    throw new StartError(`The database does not answer: ${reason}`, { cause });
  }
}
