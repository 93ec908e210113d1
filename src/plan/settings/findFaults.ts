import { isAmount } from '../../contract/amount.ts';
import { readPath } from '../../contract/json.ts';
import { isDay } from '../calendar.ts';

/** What a value in a plan must be, in the words of a scenario's error. */
export const EXPECTED = {
  list: 'a list',
  someLevel: 'a list of at least one level',
  id: 'a text that is not empty',
  rate: 'a percentage from 0, with at most two decimals',
  amount: 'an amount from 0, with at most two decimals',
  depth: 'a whole number from 0',
  minDirects: 'a whole number from 1',
  day: 'a day such as 2026-01-31',
  distinct: 'different from that of every other',
} as const;

export interface Fault {
  /** Such as `levels.1.directRate`. */
  path: string;
  cause: keyof typeof EXPECTED;
}

const isSum = (value: unknown): boolean =>
  typeof value === 'number' && value >= 0 && isAmount(value);
const isWhole = (value: unknown, least: number): boolean =>
  Number.isSafeInteger(value) && Number(value) >= least;

const TESTS = {
  id: (value: unknown) => typeof value === 'string' && value !== '',
  rate: isSum,
  amount: isSum,
  depth: (value: unknown) => isWhole(value, 0),
  minDirects: (value: unknown) => isWhole(value, 1),
  day: isDay,
};

type Kind = keyof typeof TESTS;

const RATES = ['spotRate', 'serviceRate', 'layerRate', 'fundRate', 'repeatShare', 'tax.rate'];

/** For each list, the kind of its items or of their fields. */
const LISTS: Record<string, Kind | Record<string, Kind>> = {
  levels: {
    id: 'id',
    price: 'amount',
    directRate: 'rate',
    spotDepth: 'depth',
    pairingRate: 'rate',
    pairingCap: 'amount',
    layerDepth: 'depth',
    leaderDepth: 'depth',
  },
  repeatRates: 'rate',
  promotions: { from: 'day', to: 'day', rate: 'rate' },
  leaderRates: 'rate',
  welfareLevels: { id: 'id', rate: 'rate', minDirects: 'minDirects' },
};

/** What keeps a value from being a plan that can be computed with. */
export function findFaults(plan: unknown): Fault[] {
  const faults: Fault[] = [];
  const at = (path: string): unknown => readPath(plan, path);
  function expect(path: string, kind: Kind): void {
    if (!TESTS[kind](at(path))) faults.push({ path, cause: kind });
  }

  for (const [name, shape] of Object.entries(LISTS)) {
    const list = at(name);
    if (!Array.isArray(list)) faults.push({ path: name, cause: 'list' });
    else if (name === 'levels' && list.length === 0)
      faults.push({ path: name, cause: 'someLevel' });
    else if (typeof shape === 'string') list.forEach((_, n) => expect(`${name}.${n}`, shape));
    else {
      for (const [field, kind] of Object.entries(shape)) {
        const seen = new Set<unknown>();
        for (const path of list.map((_, n) => `${name}.${n}.${field}`)) {
          expect(path, kind);
          if (kind !== 'id' && kind !== 'minDirects') continue;
          if (seen.has(at(path))) faults.push({ path, cause: 'distinct' });
          seen.add(at(path));
        }
      }
    }
  }
  for (const path of RATES) expect(path, 'rate');
  if (at('tax.priorYearAbove') !== null) expect('tax.priorYearAbove', 'amount');
  return faults;
}
