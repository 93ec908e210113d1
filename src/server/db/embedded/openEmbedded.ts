import { existsSync } from 'node:fs';
import path from 'node:path';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { StartError } from '../../StartError.ts';
import { HOUR } from '../../time/Clock.ts';
import { DatabaseThread } from './DatabaseThread.ts';
import { lockFolder } from './lockFolder.ts';

/** The pause before a database that has stopped, as it does on a full disk, is opened again. */
const REOPEN_AFTER = 3000;

const filesIn = (folder: string): string => path.resolve(folder, 'postgres');

export function hasEmbeddedDatabase(folder: string): boolean {
  return existsSync(filesIn(folder));
}

/** Locks a data folder, and opens or creates its database as a pool of one connection. */
export async function openEmbedded(folder: string): Promise<PostgresPool> {
  const unlock = lockFolder(path.resolve(folder));
  let thread = new DatabaseThread(filesIn(folder));
  try {
    await thread.ready;
  } catch (cause) {
    unlock();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new StartError(`The database in ${folder} cannot be opened: ${reason}`, { cause });
  }

  let lastInLine = Promise.resolve();
  /** Waits for the one connection, and gives the function that passes it on. */
  function takeTurn(): Promise<() => void> {
    const turn = lastInLine;
    return new Promise((grant) => {
      lastInLine = new Promise((done) => void turn.then(() => grant(() => done())));
    });
  }

  async function connect(): Promise<PostgresPoolClient> {
    const release = await takeTurn();
    // Only between turns, so that no transaction goes on in a database that has forgotten its start.
    if (thread.stoppedFor > REOPEN_AFTER) {
      await thread.close();
      thread = new DatabaseThread(filesIn(folder));
      // If it cannot open yet, its queries say why.
      await thread.ready.catch(() => undefined);
    }
    // Kysely's type has a second form of `query` for cursors, which are never asked of this pool.
    return { query: thread.query.bind(thread) as PostgresPoolClient['query'], release };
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
    const release = await takeTurn();
    await thread.close();
    unlock();
    release();
  }
  return { connect, end };
}
