import assert from 'node:assert';
import { sql } from 'kysely';
import type { Context } from '../Context.ts';
import type { Db } from '../db/Db.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { shareLock, takeLock } from '../db/takeLock.ts';
import { addDays, dayOf, type Day } from '../time/days.ts';

/**
 * The day that this transaction's events belong to, which cannot be sealed until it ends. That is
 * today, unless the call began before midnight and something has been dated tomorrow since.
 */
export async function openDay({ db, now }: Context): Promise<Day> {
  assert(db.isTransaction, 'only a transaction can keep a day open');
  await shareLock(db, 'openDay');
  const { day } = await db
    .selectFrom('openDay')
    .select(
      sql<Day>`greatest(day, ${dayOf(now)}::date, (select max(day) from member_events))`.as('day'),
    )
    .executeTakeFirstOrThrow();
  return day;
}

/**
 * Waits for the transactions that may still add to a day, after which nothing more can. Give it a
 * transaction of its own: registrations and payments wait until that ends.
 */
export function sealDay(outside: Db, day: Day): Promise<void> {
  return inTransaction(outside, async (db) => {
    await takeLock(db, 'openDay');
    await db
      .updateTable('openDay')
      .set({ day: addDays(day, 1) })
      .where('day', '<=', day)
      .execute();
  });
}
