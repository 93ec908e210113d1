import { sql } from 'kysely';
import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import type { Place } from './places.ts';

// Legs grow tens of thousands deep, so a member keeps a few links that are set when she is placed.
// Placing her writes to nobody above her.

export type Tree = 'placement' | 'sponsor';

/** The columns of `members` that hold each tree. */
export const COLUMNS = {
  placement: { above: sql.raw('parent_id'), depth: sql.raw('depth'), jump: sql.raw('jump_id') },
  sponsor: {
    above: sql.raw('sponsor_id'),
    depth: sql.raw('generation'),
    jump: sql.raw('sponsor_jump_id'),
  },
} satisfies Record<Tree, object>;

export interface TreeNode {
  id: number;
  depth: number;
}

export interface SponsorLinks {
  sponsorId: number | null;
  generation: number;
  sponsorJumpId: number;
}

export interface PlacementLinks {
  parentId: number | null;
  position: Position | null;
  depth: number;
  jumpId: number;
  edgeId: number | null;
}

/**
 * The ancestor that a new child of `parent` jumps to, given the parent's jump and that one's.
 * Two equal jumps merge into one, so any ancestor is a logarithmic number of steps away.
 */
export function jumpUnder(parent: TreeNode, jump: TreeNode, next: TreeNode): number {
  return parent.depth - jump.depth === jump.depth - next.depth ? next.id : parent.id;
}

/**
 * An edge is a run of members who each hold the same position under the one before. It is named
 * after the member that it hangs from, and an index finds its deepest member at once.
 */
export function edgeUnder(
  parent: { id: number; position: Position | null; edgeId: number | null },
  position: Position,
): number {
  return (parent.position === position ? parent.edgeId : null) ?? parent.id;
}

/** The first member is at depth 0 of both trees, and jumps to herself. */
export function firstLinks(id: number): SponsorLinks & PlacementLinks {
  const nobody = { sponsorId: null, parentId: null, position: null, edgeId: null };
  return { ...nobody, generation: 0, sponsorJumpId: id, depth: 0, jumpId: id };
}

export async function sponsorLinks(db: Db, sponsorId: number): Promise<SponsorLinks> {
  const { parent, jumpId } = await readAbove(db, 'sponsor', sponsorId);
  return { sponsorId, generation: parent.depth + 1, sponsorJumpId: jumpId };
}

export async function placementLinks(
  db: Db,
  { parentId, position }: Place,
): Promise<PlacementLinks> {
  const { parent, jumpId } = await readAbove(db, 'placement', parentId);
  return {
    parentId,
    position,
    depth: parent.depth + 1,
    jumpId,
    edgeId: edgeUnder(parent, position),
  };
}

type Above = TreeNode & Pick<PlacementLinks, 'position' | 'edgeId'>;

async function readAbove(
  db: Db,
  tree: Tree,
  id: number,
): Promise<{ parent: Above; jumpId: number }> {
  const { depth, jump } = COLUMNS[tree];
  const { rows } = await sql<Above & { jump: TreeNode; next: TreeNode }>`
    select parent.id, parent.${depth} as depth, parent.position, parent.edge_id,
      json_build_object('id', jump.id, 'depth', jump.${depth}) as jump,
      json_build_object('id', next.id, 'depth', next.${depth}) as next
    from members parent
    join members jump on jump.id = parent.${jump}
    join members next on next.id = jump.${jump}
    where parent.id = ${id}`.execute(db);
  const [parent] = rows;
  if (!parent) throw new Error(`there is no member ${id}`);
  return { parent, jumpId: jumpUnder(parent, parent.jump, parent.next) };
}
