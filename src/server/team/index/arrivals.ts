import { sql, type Selectable } from 'kysely';
import type { Db, Tables } from '../../db/Db.ts';
import { insertColumns } from '../../db/insertColumns.ts';
import { COLUMNS, type Tree } from '../../trees/links.ts';
import { readSlices } from './arrays.ts';
import type { Index } from './buildIndex.ts';
import { NOBODY } from './preorder.ts';
import { carryWaiting } from './waiting.ts';

// An arrival is in the teams of her anchor, and of the arrivals between the two of them. Only a
// member with nobody under her moves, so no arrival's anchor or depth goes stale.

type Arrival = Selectable<Tables['teamArrivals']>;

/** A join or a move. */
export interface Change {
  memberId: number;
  parentId?: number | null;
  /** A move has none. */
  sponsorId?: number | null;
  type: string;
}

/** What a change does to each tree: the ID of the member who is above her now, or 0. */
function linksOf({ type, parentId, sponsorId }: Change): [Tree, number][] {
  const placed: [Tree, number] = ['placement', parentId ?? 0];
  return type === 'join' ? [placed, ['sponsor', sponsorId ?? 0]] : [placed];
}

/** Adds a join or a move to the index. The trees must be locked. */
export function noteArrival(db: Db, change: Change): Promise<void> {
  const write = (): Promise<void> => writeArrival(db, change);
  return change.type === 'move' ? carryWaiting(db, change.memberId, write) : write();
}

async function writeArrival(db: Db, change: Change): Promise<void> {
  const { memberId } = change;
  for (const [tree, aboveId] of linksOf(change)) {
    const [[aboveRank = NOBODY], [ownRank = NOBODY]] = await readSlices(db, tree, [
      { name: 'ranks', from: aboveId, to: aboveId + 1 },
      { name: 'ranks', from: memberId, to: memberId + 1 },
    ]);
    await sql`
      insert into team_arrivals (tree, member_id, above_id, anchor, depth, left_rank)
      values (
        ${tree}, ${memberId}, ${aboveId},
        coalesce(
          (select anchor from team_arrivals where tree = ${tree} and member_id = ${aboveId}),
          ${aboveRank}
        ),
        coalesce((select ${COLUMNS[tree].depth} + 1 from members where id = ${aboveId}), 0),
        ${ownRank === NOBODY ? null : ownRank}
      )
      on conflict (tree, member_id) do update
      set above_id = excluded.above_id, anchor = excluded.anchor, depth = excluded.depth
    `.execute(db);
  }
}

/**
 * Replaces the arrivals with those of `changes`, oldest first, which new arrays may not show.
 * Gives those of the placement tree, by ID.
 */
export async function replaceArrivals(
  db: Db,
  indexes: Record<Tree, Index>,
  changes: readonly Change[],
): Promise<ReadonlyMap<number, Arrival>> {
  const known = { placement: new Map<number, Arrival>(), sponsor: new Map<number, Arrival>() };
  for (const change of changes) {
    const { memberId } = change;
    for (const [tree, aboveId] of linksOf(change)) {
      const { ranks, depths } = indexes[tree];
      const aboveRank = ranks[aboveId] ?? NOBODY;
      const above = known[tree].get(aboveId) ?? { anchor: aboveRank, depth: depths[aboveRank] };
      const ownRank = ranks[memberId] ?? NOBODY;
      known[tree].set(memberId, {
        tree,
        memberId,
        aboveId,
        anchor: above.anchor,
        depth: (above.depth ?? -1) + 1,
        leftRank: ownRank === NOBODY ? null : ownRank,
      });
    }
  }

  const arrivals = [...known.placement.values(), ...known.sponsor.values()];
  await db.deleteFrom('teamArrivals').execute();
  await insertColumns(db, 'teamArrivals', arrivals, {
    tree: ['text', ({ tree }) => tree],
    memberId: ['integer', ({ memberId }) => memberId],
    aboveId: ['integer', ({ aboveId }) => aboveId],
    anchor: ['integer', ({ anchor }) => anchor],
    depth: ['integer', ({ depth }) => depth],
    leftRank: ['integer', ({ leftRank }) => leftRank],
  });
  return known.placement;
}
