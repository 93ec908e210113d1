import { sql } from 'kysely';
import { accountKey } from '../auth/accountKey.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Span } from './index/arrays.ts';
import { ListedTeam } from './index/ListedTeam.ts';
import { isWithin, type Team } from './index/Team.ts';

/** The most members that one search looks at. */
export const MOST_SEARCHED = 1000;

/**
 * Narrows a team to those with a number or name. A small team is searched for any part of either.
 * A large one is searched for a whole number or the start of a name, which indexes can find.
 */
export async function searchTeam(db: Db, team: Team, ids: Span, typed: string): Promise<Team> {
  const name = sql<string>`lower(${escapeLike(typed.normalize('NFKC').trim().replace(/\s+/g, ' '))})`;
  const users = db.selectFrom('users').select('id');
  let found: number[];

  if ((await team.count(ids)) <= MOST_SEARCHED) {
    const everybody = await team.page(ids, 0, MOST_SEARCHED);
    const matching = await users
      .where(sql<boolean>`id = any(${everybody}::integer[])`)
      .where(
        sql<boolean>`(lower(name) like '%' || ${name} || '%' or strpos(account_key, ${accountKey(typed)}) > 0)`,
      )
      .execute();
    found = matching.map(({ id }) => id);
  } else {
    const named = await users
      .where(sql<boolean>`lower(name) like ${name} || '%'`)
      .limit(MOST_SEARCHED + 1)
      .execute();
    const numbered = await users.where('accountKey', '=', accountKey(typed)).execute();
    if (named.length > MOST_SEARCHED) throw Refusal.of('errors.searchTooWide', {}, 'search');
    const candidates = new Set([...named, ...numbered].map(({ id }) => id));
    found = await team.among([...candidates].filter((id) => isWithin(id, ids)));
  }
  // Nobody asks how deep a search goes.
  return new ListedTeam(new Map(found.map((id) => [id, 0])));
}

function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
