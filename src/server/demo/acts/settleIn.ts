import { toHundredths } from '../../../contract/amount.ts';
import { storeAddress } from '../../addresses/storeAddress.ts';
import type { PointKind } from '../../ledger/accounts.ts';
import { addAccount } from '../../wallet/collectionAccounts/saveAccount.ts';
import { grantPoints } from '../../wallet/grantPoints.ts';
import { openingBalances } from '../cast/founders.ts';
import type { Person } from '../cast/Person.ts';
import type { Scene } from '../Demo.ts';

/** Gives a new member her address and collection account, and any opening balances. */
export async function settleIn(
  { as }: Scene,
  memberId: number,
  { account, name, phone, town, street, bank }: Person,
  registrar: string,
): Promise<void> {
  const call = await as(registrar);
  const { state, city, district, postcode } = town;
  await storeAddress(call.db, memberId, {
    ...{ consignee: name, phone, country: 'MY' },
    ...{ state, city, district, postcode, street },
  });
  if (bank) await addAccount(call, memberId, { ...bank, accountName: name });

  const balances = Object.entries(openingBalances[account] ?? {}) as [PointKind, number][];
  for (const [kind, points] of balances) {
    const grant = { memberId, kind, amount: toHundredths(points) };
    await grantPoints(await as('admin'), grant, 'Opening balance');
  }
}
