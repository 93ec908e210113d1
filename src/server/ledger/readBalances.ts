import { fromHundredths } from '../../contract/amount.ts';
import type { Db } from '../db/Db.ts';
import type { Model } from '../operations/Handler.ts';
import type { MemberAccount } from './accounts.ts';

type Balances = Model<'Balances'>;

const NOTHING: Balances = {
  bonus: 0,
  order: 0,
  shopping: 0,
  consumption: 0,
  repeat: 0,
  declaration: 0,
  voucher: 0,
  advertising: 0,
};

/** A member's available and held points of every kind, as they go on the wire. */
export async function readBalances(
  db: Db,
  memberId: number,
): Promise<Record<MemberAccount, Balances>> {
  const rows = await db
    .selectFrom('balances')
    .selectAll()
    .where('memberId', '=', memberId)
    .execute();
  const balances = { available: { ...NOTHING }, held: { ...NOTHING } };
  for (const { account, kind, amount } of rows) balances[account][kind] = fromHundredths(amount);
  return balances;
}
