import { sql, type PostgresPool, type PostgresPoolClient, type SelectQueryBuilder } from 'kysely';
import type { Pool } from 'pg';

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

/** A pool that gives each marked statement a name, under which the driver prepares it. */
export function keepingPlans(pool: Pool): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]): unknown =>
      client.query({ text, values, name: nameOf(text) });
    // Kysely's type has a second form of `query` for cursors, which are never asked of this pool.
    return { query: query as PostgresPoolClient['query'], release: client.release.bind(client) };
  }
  return { connect, end: () => pool.end() };
}

function nameOf(text: string): string | undefined {
  if (!text.includes(MARK)) return undefined;
  if (!names.has(text)) names.set(text, `kept${names.size}`);
  return names.get(text);
}
