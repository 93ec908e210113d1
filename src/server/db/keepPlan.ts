import {
  CompiledQuery,
  sql,
  type PostgresPool,
  type PostgresPoolClient,
  type SelectQueryBuilder,
} from 'kysely';
import type { Pool } from 'pg';
import type { Db } from './Db.ts';

const MARK = '/* keep plan */';

const names = new Map<string, string>();

/**
 * Has each PostgreSQL connection prepare a query once, since planning a join takes longer than running
 * it by index. It is only for a query with few shapes, whose best plan is the same for every member.
 */
export function keepPlan<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): SelectQueryBuilder<Tables, From, Row> {
  return query.modifyEnd(sql.raw(MARK));
}

/** The same for a statement that every call or posting runs. It is plain SQL, so nothing builds it. */
export function keptStatement<Row>(
  text: string,
): (db: Db, ...values: unknown[]) => Promise<Row | undefined> {
  const marked = `${text} ${MARK}`;
  return async (db, ...values) =>
    (await db.executeQuery<Row>(CompiledQuery.raw(marked, values))).rows[0];
}

/** A pool that gives each marked statement a name, under which the driver prepares it. */
export function keepingPlans(pool: Pool): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]): unknown =>
      text.includes(MARK)
        ? client.query({ text, values, name: nameOf(text) })
        : client.query(text, values);
    // Kysely's type has a second form of `query` for cursors, which are never asked of this pool.
    return { query: query as PostgresPoolClient['query'], release: client.release.bind(client) };
  }
  return { connect, end: () => pool.end() };
}

function nameOf(text: string): string {
  const name = names.get(text) ?? `kept${names.size}`;
  names.set(text, name);
  return name;
}
