import type { Hundredths } from '../../../contract/amount.ts';
import type { PointKind } from '../../ledger/accounts.ts';
import { grantPoints } from '../../wallet/grantPoints.ts';
import type { Scene } from '../Demo.ts';

/** Staff give a member the points that she has paid money for. */
export async function payAtCounter(
  { as, idOf }: Scene,
  account: string,
  kind: PointKind,
  amount: Hundredths,
): Promise<void> {
  const points = { memberId: await idOf(account), kind, amount };
  await grantPoints(await as('admin'), points, 'Paid at the counter');
}
