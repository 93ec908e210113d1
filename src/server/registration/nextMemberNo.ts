import { sql } from 'kysely';
import type { Db } from '../db/Db.ts';

const DRAWS_AT_ONCE = 1000;

/** Draws a member number that nobody else will draw. Imports bring their own, which it skips. */
export async function nextMemberNo(db: Db): Promise<string> {
  for (;;) {
    // As a subquery, the test runs for one number at a time, so the draws stop at the first free one.
    const { rows } = await sql<{ memberNo: string }>`
      select 'M' || number as member_no
      from (select nextval('member_numbers') as number from generate_series(1, ${DRAWS_AT_ONCE})) drawn
      where (select id from users where account_key = 'm' || number) is null
      limit 1`.execute(db);
    if (rows[0]) return rows[0].memberNo;
  }
}
