import { sql } from 'kysely';
import type { Position } from '../../plan/Position.ts';
import { levelNames } from '../awards/planVersions.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { COLUMNS, type Tree } from '../trees/links.ts';

/** All that a member may see of somebody in her team, apart from her figures. */
export interface Card {
  memberNo: string;
  name: string;
  levelName: string;
  state: Model<'TeamMemberState'>;
  joinedAt: string;
  /** These three are of the tree that was asked for. */
  aboveNo?: string;
  depth: number;
  childCount: number;
  /** In the placement tree only. */
  position?: Position;
}

interface Row extends Pick<Card, 'memberNo' | 'name' | 'depth' | 'childCount'> {
  level: string;
  isFrozen: boolean;
  joinedAt: Date;
  aboveNo: string | null;
  position: Position | null;
}

/** The cards of some members, in the order of their IDs as given. */
export async function readCards(call: Call, tree: Tree, ids: readonly number[]): Promise<Card[]> {
  if (ids.length === 0) return [];
  const { above, depth } = COLUMNS[tree];
  const { rows } = await sql<Row>`
    select account as member_no, name, level, is_frozen, joined_at, position, ${depth} as depth,
      (select account from users where id = members.${above}) as above_no,
      (select count(*)::integer from members child where child.${above} = members.id) as child_count
    from unnest(${ids}::integer[]) with ordinality as wanted (id, turn)
    join members using (id) join users using (id)
    order by turn`.execute(call.db);
  const nameOf = await levelNames(call);
  return rows.map(({ level, isFrozen, joinedAt, aboveNo, position, ...row }) => ({
    ...row,
    levelName: nameOf(level),
    state: isFrozen ? 'frozen' : 'active',
    joinedAt: joinedAt.toISOString(),
    aboveNo: aboveNo ?? undefined,
    position: tree === 'placement' ? (position ?? undefined) : undefined,
  }));
}
