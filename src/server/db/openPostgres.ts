import { Socket } from 'node:net';
import pg from 'pg';

const { INT8, DATE } = pg.types.builtins;

/** What keeps calls from piling up behind a slow statement, a held lock or a silent database. */
export interface PoolLimits {
  connections: number;
  /** In milliseconds, for a statement or an idle transaction. A lock or a connection gets half. */
  timeout: number;
}

/** A pool on a PostgreSQL server, which reads values as the embedded database does. */
export function openPostgres(url: string, limits?: PoolLimits): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, BigInt);
  types.setTypeParser(DATE, String);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    fallback_application_name: 'rattan',
    connectionTimeoutMillis: 30_000,
    // Without it, long work would wait for ever on a machine that has vanished.
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    ...(limits && within(limits)),
  });
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}

function within({ connections, timeout }: PoolLimits): pg.PoolConfig {
  return {
    max: connections,
    statement_timeout: timeout,
    idle_in_transaction_session_timeout: timeout,
    lock_timeout: timeout / 2,
    connectionTimeoutMillis: timeout / 2,
    // PostgreSQL keeps the limits above, so silence beyond them means that it cannot be reached.
    stream: () => givingUpAfter(timeout * 1.5),
  };
}

function givingUpAfter(silence: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silence, () => {
    socket.destroy(Object.assign(new Error('the database is silent'), { code: 'ETIMEDOUT' }));
  });
}
