import { sql } from 'kysely';
import type { Db } from '../../db/Db.ts';
import type { Tree } from '../../trees/links.ts';
import { readSlices, type Span } from './arrays.ts';
import { JoinedTeam } from './JoinedTeam.ts';
import { ListedTeam } from './ListedTeam.ts';
import { NOBODY } from './preorder.ts';
import { QueriedTeam } from './QueriedTeam.ts';
import { RankedMembers, type Mover } from './RankedMembers.ts';
import { isWithin, type Team } from './Team.ts';

export interface Branch {
  tree: Tree;
  topId: number;
  /** An area includes its first member. A member is not in her own team. */
  withTop: boolean;
}

/**
 * Everybody below a member, as of now. Open and read it in one snapshot: see `inSnapshot`. Unless
 * she is an arrival, `anchors` are the ranks that she and they count at.
 */
export async function openTeam(db: Db, branch: Branch): Promise<Team & { anchors?: Span }> {
  const { tree, topId, withTop } = branch;
  const arrivals = db
    .selectFrom('teamArrivals')
    .select(['memberId', 'anchor', 'depth', 'leftRank'])
    .where('tree', '=', tree);
  const known = await arrivals
    .where('memberId', '=', topId)
    .union(arrivals.where('leftRank', 'is not', null))
    .execute();
  const arrival = known.find(({ memberId }) => memberId === topId);
  if (arrival) return listArrivals(db, branch, arrival);

  const [[block = 1, columns = 0], [rank = NOBODY]] = await readSlices(db, tree, [
    { name: 'shape', from: 0, to: 2 },
    { name: 'ranks', from: topId, to: topId + 1 },
  ]);
  if (rank === NOBODY) throw new Error(`member ${topId} is missing from the team index`);
  const [[size = 1]] = await readSlices(db, tree, [{ name: 'sizes', from: rank, to: rank + 1 }]);
  const anchors = { from: rank, to: rank + size };

  const movers = new Map<number, Mover>();
  for (const { memberId, anchor, depth, leftRank } of known) {
    if (leftRank === null) continue;
    movers.set(memberId, { leftRank, depth, isInside: isWithin(anchor, anchors) });
  }
  const newcomers = sql`
    select member_id as id, depth from team_arrivals
    where tree = ${tree} and left_rank is null and anchor >= ${anchors.from} and anchor < ${anchors.to}`;
  const ranks = { ...anchors, from: withTop ? rank : rank + 1 };
  const team = new JoinedTeam(
    new QueriedTeam(db, newcomers),
    new RankedMembers({ db, tree, block, columns, ranks, movers }),
  );
  return Object.assign(team, { anchors });
}

/** Those below an arrival are arrivals too, and share her anchor. */
async function listArrivals(
  db: Db,
  { tree, topId, withTop }: Branch,
  top: { anchor: number; depth: number },
): Promise<Team> {
  const deeper = await db
    .selectFrom('teamArrivals')
    .select(['memberId', 'aboveId', 'depth'])
    .where((where) => where.and({ tree, anchor: top.anchor }))
    .where('depth', '>', top.depth)
    .orderBy('depth')
    .execute();
  const depths = new Map([[topId, top.depth]]);
  for (const { memberId, aboveId, depth } of deeper) {
    if (depths.has(aboveId)) depths.set(memberId, depth);
  }
  if (!withTop) depths.delete(topId);
  return new ListedTeam(depths);
}
