import { toHundredths, type Hundredths } from '../../contract/amount.ts';
import { readLevels } from '../awards/planVersions.ts';
import type { Call } from '../operations/Call.ts';

export interface Upgrade {
  id: string;
  name: string;
  /** The difference between its price and that of her level. */
  price: Hundredths;
}

/** The levels that cost more than one, cheapest first. */
export async function upgradesOf(
  reader: Pick<Call, 'db' | 'now' | 'language'>,
  level: string,
): Promise<Upgrade[]> {
  const levels = await readLevels(reader);
  const own = toHundredths(levels.find(({ id }) => id === level)?.price ?? 0);
  return levels
    .map(({ id, name, price }) => ({ id, name, price: toHundredths(price) - own }))
    .filter(({ price }) => price > 0n);
}
