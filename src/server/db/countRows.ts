import { sql, type SelectQueryBuilder } from 'kysely';

/** How many rows a query has. It must not group, order or limit them. */
export async function countRows<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const { count } = await query
    .clearSelect()
    .select(sql`count(*)`.as('count'))
    .$castTo<{ count: bigint }>()
    .executeTakeFirstOrThrow();
  return Number(count);
}
