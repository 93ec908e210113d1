import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../src/server/db/Db.ts';
import { migrate } from '../../src/server/db/migrate.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';

/** Gives `work` a migrated, empty database on a PostgreSQL server, and drops it afterwards. */
export async function withDatabase<Result>(
  serverUrl: string,
  work: (db: Db, url: string) => Promise<Result>,
): Promise<Result> {
  const name = `rattan_bench_${randomUUID().replaceAll('-', '')}`;
  const server = await openDatabase({ url: serverUrl });
  try {
    await sql`create database ${sql.id(name)}`.execute(server);
    const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
    const db = await openDatabase({ url });
    try {
      await migrate(db);
      return await work(db, url);
    } finally {
      await db.destroy();
    }
  } finally {
    await sql`drop database if exists ${sql.id(name)} with (force)`.execute(server);
    await server.destroy();
  }
}
