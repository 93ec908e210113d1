import { sql } from 'kysely';
import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import { addDays, startOf, type Day } from '../time/days.ts';
import { edgeUnder, jumpUnder, type TreeNode } from '../trees/links.ts';

const BATCH = 20_000;

export interface Seed {
  members: number;
  /** Legs of this depth hang from a bushy top. Without it, all is bushy. */
  legDepth?: number | undefined;
  /** The last day on which anybody joins. */
  day: Day;
  /** Over how many days they join. By default, one. */
  days?: number;
  /** Handed out in turn. */
  levels?: readonly string[];
  /** Everybody's. Without them, nobody can sign in. */
  hashes?: { password: string; transactionPassword: string };
}

/** The member number of the member with an ID. */
export const memberNoOf = (id: number): string => `B${id}`;

/**
 * Fills a database that has no users with members 1 to `members`, and their join events. It does
 * not call `indexTeams`. A member's sponsor is her parent or grandparent, except that the first
 * member sponsors every hundredth.
 */
export async function seedTree(db: Db, seed: Seed): Promise<void> {
  const { members, day, days = 1, levels = ['member', 'silver', 'gold', 'platinum'] } = seed;
  const placement = new Links(members);
  const sponsors = new Links(members);
  const edges = new Int32Array(members + 1);
  const calendar = Array.from({ length: days }, (_, at) => addDays(day, at + 1 - days));

  function rowOf(id: number): object {
    const { parent, position } = placeOf(id, seed);
    const sponsor = id % 100 === 0 ? 1 : (id % 2 === 0 && placeOf(parent, seed).parent) || parent;
    const above = { id: parent, position: placeOf(parent, seed).position };
    edges[id] = position ? edgeUnder({ ...above, edgeId: edges[parent] || null }, position) : 0;
    const [depth, jump] = placement.add(id, parent);
    const [generation, sponsorJump] = sponsors.add(id, sponsor);
    const joined = calendar[Math.floor(((id - 1) * days) / members)] ?? day;
    return {
      ...{ id, account: memberNoOf(id), level: levels[id % levels.length], day: joined },
      ...{ parent: parent || null, position, depth, jump, edge: edges[id] || null },
      ...{ sponsor: sponsor || null, generation, sponsor_jump: sponsorJump, at: startOf(joined) },
    };
  }

  for (let first = 1; first <= members; first += BATCH) {
    const length = Math.min(BATCH, members + 1 - first);
    const rows = Array.from({ length }, (_, at) => rowOf(first + at));
    await insert(db, rows, seed.hashes);
  }
  await sql`select setval(pg_get_serial_sequence('users', 'id'), ${members})`.execute(db);
  await sql`vacuum analyze users, members, profiles, member_events`.execute(db);
}

/** The top is a heap with a member for each leg, and the legs take the others in turn. */
function placeOf(
  id: number,
  { members, legDepth }: Seed,
): { parent: number; position: Position | null } {
  if (id <= 1) return { parent: 0, position: null };
  const legs = legDepth === undefined ? members : Math.max(1, Math.floor(members / legDepth));
  return id < 2 * legs
    ? { parent: Math.floor(id / 2), position: id % 2 === 0 ? 'left' : 'right' }
    : { parent: id - legs, position: 'left' };
}

/** The depths and jumps of one tree. */
class Links {
  readonly #depths: Int32Array;
  readonly #jumps: Int32Array;

  constructor(members: number) {
    this.#depths = new Int32Array(members + 1);
    this.#jumps = new Int32Array(members + 1);
  }

  add(id: number, aboveId: number): [depth: number, jump: number] {
    const above = this.#node(aboveId);
    const jump = this.#jumpOf(above);
    const links: [number, number] =
      aboveId === 0 ? [0, id] : [above.depth + 1, jumpUnder(above, jump, this.#jumpOf(jump))];
    [this.#depths[id], this.#jumps[id]] = links;
    return links;
  }

  #node(id: number): TreeNode {
    return { id, depth: this.#depths[id] ?? 0 };
  }

  #jumpOf({ id }: TreeNode): TreeNode {
    return this.#node(this.#jumps[id] ?? 0);
  }
}

async function insert(db: Db, rows: object[], hashes: Seed['hashes']): Promise<void> {
  await sql`
    with seed as (
      select * from json_to_recordset(${JSON.stringify(rows)}::json) as seed (
        id integer, account text, level text, day date, at timestamptz,
        parent integer, position text, depth integer, jump integer, edge integer,
        sponsor integer, generation integer, sponsor_jump integer
      )
    ), users as (
      insert into users (
        id, account, account_key, name, role, created_at, password_hash, transaction_password_hash
      )
      select id, account, lower(account), 'Member ' || id, 'member', at,
        ${hashes?.password ?? null}::text, ${hashes?.transactionPassword ?? null}::text
      from seed
    ), members as (
      insert into members (
        id, level, original_level, sponsor_id, generation, sponsor_jump_id,
        parent_id, position, depth, jump_id, edge_id, joined_at
      )
      select id, level, level, sponsor, generation, sponsor_jump,
        parent, position, depth, jump, edge, at
      from seed
    ), profiles as (
      insert into profiles (id) select id from seed
    )
    insert into member_events (day, type, member_id, sponsor_id, parent_id, position, level)
    select day, 'join', id, sponsor, parent, position, level from seed order by id`.execute(db);
}
