import { existsSync } from 'node:fs';
import path from 'node:path';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { StartError } from '../../StartError.ts';
import { HOUR } from '../../time/Clock.ts';
import { DatabaseThread } from './DatabaseThread.ts';
import { lockFolder } from './lockFolder.ts';

const filesIn = (folder: string): string => path.resolve(folder, 'postgres');

export function hasEmbeddedDatabase(folder: string): boolean {
  return existsSync(filesIn(folder));
}

/** Locks a data folder, and opens or creates its database as a pool of one connection. */
export async function openEmbedded(folder: string): Promise<PostgresPool> {
  const unlock = lockFolder(path.resolve(folder));
  const thread = new DatabaseThread(filesIn(folder));
  try {
    await thread.ready;
  } catch (cause) {
    unlock();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new StartError(`The database in ${folder} cannot be opened: ${reason}`, { cause });
  }

  // Kysely's type has a second form of `query` for cursors, which are never asked of this pool.
  const query = thread.query.bind(thread) as PostgresPoolClient['query'];
  let lastInLine = Promise.resolve();
  function connect(): Promise<PostgresPoolClient> {
    const turn = lastInLine;
    return new Promise((grant) => {
      lastInLine = new Promise(
        (done) => void turn.then(() => grant({ query, release: () => done() })),
      );
    });
  }

  // PGlite has no autovacuum. A round that fails is made up for by the next.
  async function vacuum(): Promise<void> {
    const client = await connect();
    await client.query('vacuum analyze', []).catch(() => undefined);
    client.release();
  }
  const upkeep = setInterval(() => void vacuum(), HOUR).unref();

  async function end(): Promise<void> {
    clearInterval(upkeep);
    const client = await connect();
    await thread.close();
    unlock();
    client.release();
  }
  return { connect, end };
}
