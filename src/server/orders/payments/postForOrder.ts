import type { Hundredths } from '../../../contract/amount.ts';
import type { Context } from '../../Context.ts';
import type { CompanyAccount, Line, PointKind } from '../../ledger/accounts.ts';
import { post } from '../../ledger/post.ts';
import type { Order } from '../tables.ts';

interface Way {
  member: 'payerId' | 'memberId';
  account: CompanyAccount;
  /** What it does to the member's balance. */
  sign: 1n | -1n;
}

/** Who is on each side of an order's postings. */
const WAYS = {
  purchase: { member: 'payerId', account: 'sales', sign: -1n },
  refund: { member: 'payerId', account: 'sales', sign: 1n },
  bundle: { member: 'memberId', account: 'bundles', sign: 1n },
  bundleTakenBack: { member: 'memberId', account: 'bundles', sign: -1n },
} satisfies Record<string, Way>;

/** Moves an order's points in one posting, if there are any. */
export async function postForOrder(
  context: Context,
  order: Order,
  cause: keyof typeof WAYS,
  amounts: readonly [PointKind, Hundredths][],
): Promise<void> {
  const { member, account, sign } = WAYS[cause];
  const lines = amounts
    .filter(([, amount]) => amount > 0n)
    .flatMap(([kind, amount]): Line[] => [
      { memberId: order[member], account: 'available', kind, amount: sign * amount },
      { account, kind, amount: -sign * amount },
    ]);
  if (lines.length > 0) await post(context, { cause, reference: order.number }, lines);
}
