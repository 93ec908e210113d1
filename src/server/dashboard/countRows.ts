import type { SelectQueryBuilder } from 'kysely';
import type { Db } from '../db/Db.ts';

export async function countRows<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const { count } = await db
    .selectFrom(query.clearSelect().as('matching'))
    .select(({ fn }) => fn.countAll<bigint>().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}
