import { setFrozen } from '../auth/users.ts';
import type { Context } from '../Context.ts';
import { lockTrees, recordEvent } from '../history/events.ts';
import { placementLinks } from '../trees/links.ts';
import type { Place } from '../trees/places.ts';

/** Changes the level that a member is shown with. What she earns by does not change. */
export async function showLevel(
  { db }: Context,
  memberId: number,
  levels: { level: string; originalLevel?: string },
): Promise<void> {
  await db.updateTable('members').set(levels).where('id', '=', memberId).execute();
}

/** Changes a member's level, for the awards too, from today. */
export async function changeLevel(
  context: Context,
  memberId: number,
  level: string,
): Promise<void> {
  await lockTrees(context.db);
  await showLevel(context, memberId, { level });
  await recordEvent(context, { type: 'set', memberId, level });
}

/** Moves a member under whom nobody is placed, so that no other member's links change. */
export async function changePlace(context: Context, memberId: number, place: Place): Promise<void> {
  const { db } = context;
  await lockTrees(db);
  await db
    .updateTable('members')
    .set(await placementLinks(db, place))
    .where('id', '=', memberId)
    .execute();
  await recordEvent(context, { type: 'move', memberId, ...place });
}

/** A member who is not active is frozen: she cannot sign in, and earns nothing. */
export async function setActive(
  context: Context,
  memberId: number,
  isActive: boolean,
): Promise<void> {
  await lockTrees(context.db);
  await setFrozen(context, memberId, !isActive);
  await recordEvent(context, { type: 'set', memberId, isActive });
}
