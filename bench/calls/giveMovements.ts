import { sql } from 'kysely';
import type { Db } from '../../src/server/db/Db.ts';

/** Gives a member who has no points this many entries of one point, a minute apart and up to now. */
export async function giveMovements(db: Db, memberId: number, count: number): Promise<void> {
  await sql`insert into balances values (${memberId}, 'bonus', 'available', ${count * 100})`.execute(
    db,
  );
  await sql`
    with posted as (
      insert into postings (at, cause, reference)
      select now() - (${count} - step) * interval '1 minute', 'opening', 'I' || step
      from generate_series(1, ${count}) as step
      returning id
    )
    insert into entries (posting_id, member_id, kind, account, amount, balance)
    select id, ${memberId}::integer, 'bonus', 'available', 100, 100 * row_number() over (order by id)
    from posted
    union all
    select id, null, 'bonus', 'openings', -100, null from posted`.execute(db);
}
