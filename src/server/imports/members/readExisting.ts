import { sql } from 'kysely';
import { accountKey } from '../../auth/accountKey.ts';
import type { Db } from '../../db/Db.ts';
import type { PlacementLinks, SponsorLinks } from '../../trees/links.ts';
import type { Newcomer } from './Newcomer.ts';

export type Linked = SponsorLinks & PlacementLinks & { id: number };

/** The members who are here already, as far as a file's rows hang from them. */
export interface Existing {
  hasMembers: boolean;
  /** Those whom the file names as sponsor or placement, by their numbers in the file. */
  idOf: Map<string, number>;
  /** Those, and everybody whom their jumps lead to. */
  links: Map<number, Linked>;
  /** Who holds each place under them, by `placeKey`. */
  holders: Map<string, string>;
}

export const placeKey = (parentNo: string, position: string): string => `${parentNo} ${position}`;

export async function readExisting(db: Db, newcomers: readonly Newcomer[]): Promise<Existing> {
  const own = new Set(newcomers.map(({ memberNo }) => memberNo));
  const outside = [
    ...new Set(
      newcomers.flatMap(({ sponsorNo, parentNo }) => [sponsorNo ?? [], parentNo ?? []].flat()),
    ),
  ].filter((number) => !own.has(number));

  const named = await sql<{ number: string; id: number }>`
    select number, members.id
    from unnest(${outside}::text[], ${outside.map(accountKey)}::text[]) as given (number, key)
    join users on account_key = key join members using (id)`.execute(db);
  const ids = named.rows.map(({ id }) => id);
  const linked = await sql<Linked>`
    with recursive reached (id, is_placement) as (
      select * from unnest(${ids}::integer[]) as id, unnest(array[true, false]) as is_placement
      union
      select case when is_placement then jump_id else sponsor_jump_id end, is_placement
      from reached join members using (id)
    )
    select id, sponsor_id, generation, sponsor_jump_id, parent_id, position, depth, jump_id, edge_id
    from reached join members using (id)`.execute(db);
  const children = await sql<{ number: string; position: string; account: string }>`
    select number, position, account
    from unnest(${named.rows.map(({ number }) => number)}::text[], ${ids}::integer[]) as given (number, parent_id)
    join members using (parent_id) join users using (id)`.execute(db);

  return {
    hasMembers:
      (await db.selectFrom('members').select('id').limit(1).executeTakeFirst()) !== undefined,
    idOf: new Map(named.rows.map(({ number, id }) => [number, id])),
    links: new Map(linked.rows.map((member) => [member.id, member])),
    holders: new Map(
      children.rows.map(({ number, position, account }) => [placeKey(number, position), account]),
    ),
  };
}
