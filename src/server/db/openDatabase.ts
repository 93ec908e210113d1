import { CamelCasePlugin, Kysely, PostgresDialect, sql, type PostgresPool } from 'kysely';
import type { Pool } from 'pg';
import { StartError } from '../StartError.ts';
import type { Db, Tables } from './Db.ts';
import { openEmbedded } from './embedded/openEmbedded.ts';
import { keepingPlans } from './keepPlan.ts';
import { openPostgres, type PoolLimits } from './openPostgres.ts';

/** A PostgreSQL server, or the data folder of the embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

const pools = new WeakMap<Db, Pool>();

/**
 * Connects, and proves that the database answers. `destroy()` closes it and frees its folder.
 * Only PostgreSQL can keep `limits`. Without them, work takes as long as it needs.
 */
export async function openDatabase(location: DatabaseLocation, limits?: PoolLimits): Promise<Db> {
  const db =
    'url' in location
      ? onServer(openPostgres(location.url, limits))
      : onPool(await openEmbedded(location.folder));
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (cause) {
    await db.destroy();
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    const name = 'url' in location ? 'at DATABASE_URL' : `in ${location.folder}`;
    throw new StartError(`The database ${name} does not answer: ${reason}`, { cause });
  }
}

/** The embedded database has none. */
export function poolOf(db: Db): Pool | undefined {
  return pools.get(db);
}

function onServer(pool: Pool): Db {
  const db = onPool(keepingPlans(pool));
  pools.set(db, pool);
  return db;
}

function onPool(pool: PostgresPool): Db {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
