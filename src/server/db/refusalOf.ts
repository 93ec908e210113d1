import { sql } from 'kysely';
import { Refusal } from '../errors/Refusal.ts';
import type { Db } from './Db.ts';

/** Does some work, or undoes that alone and gives its refusal. The transaction goes on. */
export async function refusalOf(db: Db, work: () => Promise<void>): Promise<Refusal | undefined> {
  let refusal: Refusal | undefined;
  await sql`savepoint attempt`.execute(db);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint attempt`.execute(db);
    refusal = error;
  }
  await sql`release savepoint attempt`.execute(db);
  return refusal;
}
