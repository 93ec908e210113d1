import type { Position } from '../../plan/Position.ts';
import type { Db } from '../db/Db.ts';
import { Refusal } from '../errors/Refusal.ts';
import { edgeUnder } from './links.ts';

export interface Place {
  parentId: number;
  position: Position;
}

/** Who holds each position under a member. */
export async function childrenOf(
  db: Db,
  parentId: number,
): Promise<Partial<Record<Position, number>>> {
  const children = await db
    .selectFrom('members')
    .select(['id', 'position'])
    .where('parentId', '=', parentId)
    .$narrowType<{ position: Position }>()
    .execute();
  return Object.fromEntries(children.map(({ id, position }) => [position, id]));
}

/** Why nobody can be put at a position, given who is under the same parent. */
export function obstacleTo(
  position: Position,
  children: Partial<Record<Position, unknown>>,
): 'errors.placeTaken' | 'errors.thirdAreaClosed' | undefined {
  if (children[position] !== undefined) return 'errors.placeTaken';
  const isOpen =
    position !== 'third' || (children.left !== undefined && children.right !== undefined);
  return isOpen ? undefined : 'errors.thirdAreaClosed';
}

/** The answer holds for as long as the trees are locked. */
export async function requireFreePlace(db: Db, { parentId, position }: Place): Promise<void> {
  const obstacle = obstacleTo(position, await childrenOf(db, parentId));
  if (obstacle) throw Refusal.of(obstacle, {}, 'position');
}

/**
 * The empty place at the outer edge of a member's area: always left, or always right. The third
 * area runs down the left of its first member. While it has none, it may not be open yet.
 */
export async function outerPlace(db: Db, memberId: number, area: Position): Promise<Place> {
  if (area === 'third') {
    const { third } = await childrenOf(db, memberId);
    return third === undefined
      ? { parentId: memberId, position: area }
      : outerPlace(db, third, 'left');
  }
  const member = await db
    .selectFrom('members')
    .select(['id', 'position', 'edgeId'])
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  const last = await db
    .selectFrom('members')
    .select('id')
    .where((where) => where.and({ edgeId: edgeUnder(member, area), position: area }))
    .orderBy('depth', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { parentId: last?.id ?? memberId, position: area };
}
