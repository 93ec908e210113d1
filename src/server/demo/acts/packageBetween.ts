import assert from 'node:assert';
import { type Hundredths, toHundredths } from '../../../contract/amount.ts';
import type { Line } from '../../catalogue/stock.ts';
import type { Db } from '../../db/Db.ts';
import type { Level } from '../cast/Person.ts';

const PRICES: Record<Level, number> = { member: 0, silver: 500, gold: 1500, platinum: 5000 };

/** The one package that costs the difference between two levels. Packages ship free. */
export async function packageBetween(
  db: Db,
  from: Level,
  to: Level,
): Promise<{ goods: Line[]; price: Hundredths }> {
  const price = toHundredths(PRICES[to] - PRICES[from]);
  const variant = await db
    .selectFrom('variants')
    .select('id')
    .where('price', '=', price)
    .executeTakeFirst();
  assert(variant, `the shop has a package from ${from} to ${to}`);
  return { goods: [{ variantId: variant.id, quantity: 1 }], price };
}
