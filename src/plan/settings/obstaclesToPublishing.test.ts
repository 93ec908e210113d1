import { expect, test } from 'vitest';
import { defaultPlan } from '../../../tests/support/plan/scenarios.ts';
import { mostPayable } from './mostPayable.ts';
import { obstaclesToPublishing } from './obstaclesToPublishing.ts';

const promotion = (from, to, rate) => ({ from: `2026-01-${from}`, to: `2026-01-${to}`, rate });
const [entry, ...paid] = defaultPlan.levels;

test.each([
  [{}, 53],
  [{ repeatRates: [20, 5] }, 58],
  [{ promotions: [promotion(10, 15, 2), promotion(15, 20, 3), promotion(21, 25, 4)] }, 58],
  [{ fundRate: 0.01, leaderRates: [0.01] }, 23.010001],
])('with %j the most payable is %d%%', (change, most) => {
  expect(mostPayable({ ...defaultPlan, ...change })).toBe(most);
});

test.each([
  [{ serviceRate: 50, repeatShare: 98 }, []],
  [{ serviceRate: 50.01 }, [{ path: '', cause: 'paysTooMuch', mostPayable: 100.01 }]],
  [{ repeatShare: 98.01 }, [{ path: 'repeatShare', cause: 'deductsTooMuch' }]],
  [{ levels: [entry] }, [{ path: 'levels', cause: 'levelInUse', level: 'gold' }]],
  [{ levels: paid }, [{ path: 'levels', cause: 'noFreeLevel' }]],
  [{ levels: [entry, ...paid, entry] }, [{ path: 'levels.4.id', cause: 'distinct' }]],
  [
    { levels: [{ ...entry, layerDepth: 101 }, ...paid] },
    [{ path: 'levels.0.layerDepth', cause: 'tooDeep', limit: 100 }],
  ],
  [{ promotions: [promotion(11, 10, 1)] }, [{ path: 'promotions.0.to', cause: 'endsBeforeStart' }]],
  [
    { welfareLevels: [{ id: 'a', rate: 1, minDirects: 0 }] },
    [{ path: 'welfareLevels.0.minDirects', cause: 'minDirects' }],
  ],
  [{ leaderRates: [5, -1] }, [{ path: 'leaderRates.1', cause: 'rate' }]],
])('publishing with %j meets %j', (change, obstacles) => {
  expect(obstaclesToPublishing({ ...defaultPlan, ...change }, ['gold'])).toEqual(obstacles);
});
