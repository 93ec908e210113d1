import { toHundredths, type Hundredths } from '../../contract/amount.ts';
import type { Db } from '../db/Db.ts';
import { EAST_MALAYSIA, type State } from '../places/states.ts';
import { Setting } from '../settings/Setting.ts';
import type { Offer } from './offers.ts';

export interface FreightRates {
  west: number;
  east: number;
  /** The price of goods from which the standard freight is waived. Null is never. */
  westFreeFrom: number | null;
  eastFreeFrom: number | null;
}

/** In points, for one order. */
export const standardFreight = new Setting<FreightRates>('freight', {
  west: 8,
  east: 15,
  westFreeFrom: 150,
  eastFreeFrom: 300,
});

/**
 * Goods with a freight of their own pay it for each unit. All others share one standard freight,
 * which is waived once they cost enough together.
 */
export async function freightFor(
  db: Db,
  lines: readonly { offer: Offer; quantity: number }[],
  state: State,
): Promise<Hundredths> {
  const isEast = EAST_MALAYSIA.includes(state);
  let [ownFreight, standardGoods] = [0n, 0n];
  for (const { offer, quantity } of lines) {
    const own = isEast ? offer.freightEast : offer.freightWest;
    if (own === null) standardGoods += offer.price * BigInt(quantity);
    else ownFreight += own * BigInt(quantity);
  }
  const { west, east, westFreeFrom, eastFreeFrom } = await standardFreight.read(db);
  const [rate, freeFrom] = isEast ? [east, eastFreeFrom] : [west, westFreeFrom];
  const isWaived =
    standardGoods === 0n || (freeFrom !== null && standardGoods >= toHundredths(freeFrom));
  return ownFreight + (isWaived ? 0n : toHundredths(rate));
}
