import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';

/** The number by which people know a new transfer, conversion, grant or batch. */
export async function nextNumber(db: Db, prefix: 'T' | 'X' | 'G' | 'B'): Promise<string> {
  const { next } = await db
    .selectNoFrom(sql<bigint>`nextval('wallet_numbers')`.as('next'))
    .executeTakeFirstOrThrow();
  return `${prefix}${next}`;
}
