import pg from 'pg';
import { StartError } from '../StartError.ts';

const { INT8, DATE } = pg.types.builtins;

/** A pool on a PostgreSQL server, which reads values as the embedded database does. */
export function openPostgres(url: string): pg.Pool {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartError('DATABASE_URL must look like postgres://user:password@host:5432/name.');
  }
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, BigInt);
  types.setTypeParser(DATE, String);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 30_000 });
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}
