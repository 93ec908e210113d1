import assert from 'node:assert';
import type { Context } from '../Context.ts';
import { keptStatement } from '../db/keepPlan.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Line, Origin, PointKind } from './accounts.ts';

/** What the database's `post_lines` gives: one of the two. */
interface Outcome {
  postedId: bigint | null;
  lackingKind: PointKind | null;
}

const postLines = keptStatement<Outcome>('select * from post_lines($1, $2, $3, $4::text::json)');

/**
 * Moves points, and gives the posting's ID. Nothing else writes a balance or an entry. The lines
 * must sum to zero in each kind, and a member who lacks the points is refused.
 */
export async function post(
  { db, now }: Context,
  { cause, reference }: Origin,
  lines: readonly Line[],
): Promise<bigint> {
  assert(db.isTransaction, 'points move only in the transaction of their cause');
  const moving = lines.filter(({ amount }) => amount !== 0n).sort(inLockOrder);
  assert(moving.length > 0, 'a posting must move something');

  const given = JSON.stringify(
    moving.map(({ memberId, kind, account, amount }) => ({
      ...{ member_id: memberId, kind, account, amount: String(amount) },
    })),
  );
  const { postedId, lackingKind } =
    (await postLines(db, now, cause, reference ?? null, given)) ?? {};
  if (lackingKind) throw Refusal.of('errors.insufficientPoints', { kind: lackingKind });
  assert(postedId, 'a posting that lacks nothing is made');
  return postedId;
}

/** Every posting locks its accounts in this one order, so two postings cannot deadlock. */
function inLockOrder(a: Line, b: Line): number {
  const [first, second] = [`${a.kind} ${a.account}`, `${b.kind} ${b.account}`];
  return (a.memberId ?? 0) - (b.memberId ?? 0) || Number(first > second) - Number(first < second);
}
