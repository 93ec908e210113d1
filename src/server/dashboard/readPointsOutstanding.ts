import { amountsOf, fromHundredths, type Hundredths } from '../../contract/amount.ts';
import { sumOf } from '../db/sumOf.ts';
import type { PointKind } from '../ledger/accounts.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';

/** Held points count too: they are still their member's until a decision. */
export async function readPointsOutstanding({ db }: Call): Promise<Model<'PointsOutstanding'>> {
  const sums = await db
    .selectFrom('balances')
    .select(['kind', sumOf('amount').as('amount')])
    .groupBy('kind')
    .execute();
  const kinds: Record<PointKind, Hundredths> = {
    ...{ bonus: 0n, order: 0n, shopping: 0n, consumption: 0n },
    ...{ repeat: 0n, declaration: 0n, voucher: 0n, advertising: 0n },
  };
  for (const { kind, amount } of sums) kinds[kind] = amount;
  const total = sums.reduce((sum, { amount }) => sum + amount, 0n);
  return { kinds: amountsOf(kinds), total: fromHundredths(total) };
}
