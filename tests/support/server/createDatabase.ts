import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { packageRoot } from '../../../generators/packageRoot.ts';
import { digest } from '../../../src/server/auth/secrets.ts';
import { migrate } from '../../../src/server/db/migrate.ts';
import { migrations } from '../../../src/server/db/migrations/migrations.ts';
import { openDatabase, type DatabaseLocation } from '../../../src/server/db/openDatabase.ts';

export interface TestDatabase<Location = DatabaseLocation> {
  location: Location;
  drop: () => Promise<void>;
}

/** A database of one's own: on PostgreSQL in the `postgres` project, and otherwise embedded. */
export function createDatabase(): Promise<TestDatabase> {
  const server = inject('postgresUrl');
  return server ? createOnServer(server) : createDataFolder();
}

async function createOnServer(server: string): Promise<TestDatabase> {
  async function run(statement: string): Promise<void> {
    const client = new pg.Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  const name = `rattan_test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name}`);
  const url = Object.assign(new URL(server), { pathname: name }).href;
  return { location: { url }, drop: () => run(`drop database ${name} with (force)`) };
}

/** A data folder that is migrated and empty. Copying one is much quicker than making one. */
export async function createDataFolder(): Promise<TestDatabase<{ folder: string }>> {
  const folder = await mkdtemp(path.join(tmpdir(), 'rattan-data-'));
  await cp(await template(), folder, { recursive: true });
  return { location: { folder }, drop: () => rm(folder, { recursive: true, force: true }) };
}

/** Made on first use, and kept until the migrations or PGlite change. */
async function template(): Promise<string> {
  const modules = path.join(packageRoot, 'node_modules');
  const pglite = await readFile(path.join(modules, '@electric-sql/pglite/package.json'), 'utf8');
  const folder = path.join(modules, '.cache/rattan', digest(JSON.stringify([pglite, migrations])));
  if (existsSync(folder)) return folder;

  const draft = `${folder}.${randomUUID()}`;
  const db = await openDatabase({ folder: draft });
  await migrate(db).finally(() => db.destroy());
  // Another worker may have finished first, and its copy is as good.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}
