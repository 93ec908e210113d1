import assert from 'node:assert';
import type { Hundredths } from '../../contract/amount.ts';
import type { Context } from '../Context.ts';
import type { Account, Origin, PointKind } from './accounts.ts';
import { post } from './post.ts';

export interface Hold {
  memberId: number;
  kind: PointKind;
  amount: Hundredths;
}

/** Where a part of some held points goes. */
export type Share = Account & { amount: Hundredths };

/** Sets a member's points aside until `spendHold` or `returnHold`, and gives the hold's ID. */
export async function placeHold(context: Context, origin: Origin, hold: Hold): Promise<number> {
  const { memberId, kind, amount } = hold;
  const placedBy = await post(context, origin, [
    { memberId, kind, account: 'available', amount: -amount },
    { memberId, kind, account: 'held', amount },
  ]);
  const { id } = await context.db
    .insertInto('holds')
    .values({ memberId, kind, amount, placedBy })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Pays the held points out. The shares must add up to the hold. */
export function spendHold(
  context: Context,
  origin: Origin,
  id: number,
  shares: readonly Share[],
): Promise<void> {
  return settle(context, origin, id, () => shares);
}

/** Gives the held points back to their member. */
export function returnHold(context: Context, origin: Origin, id: number): Promise<void> {
  return settle(context, origin, id, ({ memberId, amount }) => [
    { memberId, account: 'available', amount },
  ]);
}

async function settle(
  context: Context,
  origin: Origin,
  id: number,
  sharesOf: (hold: Hold) => readonly Share[],
): Promise<void> {
  const { db } = context;
  const hold = await db
    .selectFrom('holds')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  assert(hold.settledBy === null, `hold ${id} is already settled`);

  const { memberId, kind, amount } = hold;
  const shares = sharesOf(hold);
  // A negative share would still balance, with points that the hold never had.
  assert(
    shares.every((share) => share.amount >= 0n && share.account !== 'held'),
    'a share is a part of its hold, and leaves it',
  );
  const settledBy = await post(context, origin, [
    { memberId, kind, account: 'held', amount: -amount },
    ...shares.map((share) => ({ ...share, kind })),
  ]);
  await db.updateTable('holds').set({ settledBy }).where('id', '=', id).execute();
}
