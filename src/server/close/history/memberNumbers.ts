import assert from 'node:assert';
import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';

/** Looks up the member numbers of these IDs, which a history prints in their place. */
export async function memberNumbers(
  db: Db,
  ids: readonly (number | null)[],
): Promise<(id: number) => string> {
  const users = await db
    .selectFrom('users')
    .select(['id', 'account'])
    .where(sql<boolean>`id = any(${[...new Set(ids)].filter((id) => id !== null)})`)
    .execute();
  const numbers = new Map(users.map(({ id, account }) => [id, account]));
  return (id) => {
    const number = numbers.get(id);
    assert(number !== undefined, `member ${id} was not looked up`);
    return number;
  };
}
