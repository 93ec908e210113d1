import { describe, expect, test } from 'vitest';
import { literalPlan } from '../../../tests/support/plan/literalPlan.ts';
import { randomScenario } from '../../../tests/support/plan/randomScenario.ts';
import { defaultPlan, readJson, simulated } from '../../../tests/support/plan/scenarios.ts';
import { toHundredths } from '../../contract/amount.ts';
import { AWARDS } from '../Award.ts';
import { mostPayable } from '../settings/mostPayable.ts';
import { simulate } from './simulate.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => index * 7919 + 1);
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0n);

const day = '2026-01-10';
const first = {
  day,
  type: 'join',
  member: 'A',
  sponsor: null,
  parent: null,
  position: null,
  level: 'gold',
};
const join = (member, parent, position) => ({
  ...first,
  member,
  sponsor: parent,
  parent,
  position,
});
const order = (id, member, pv) => ({ day, type: 'order', order: id, member, kind: 'package', pv });
const move = (member, parent, position) => ({ day, type: 'move', member, parent, position });
const refund = (id) => ({ day, type: 'refund', order: id });
const scenarioOf = (...events) => ({
  plan: defaultPlan,
  events: [first, join('B', 'A', 'left'), ...events],
  through: '2026-01-31',
});

test.each(['small', 'mixed'])('the literal reading gives the %s scenario its result', (name) => {
  expect(literalPlan(readJson(`${name}.scenario`))).toEqual(readJson(`${name}.expected`));
});

describe('in random histories', () => {
  test('the plan pays what its literal reading pays', async () => {
    const seen = new Set();
    for (const seed of seeds(100)) {
      const scenario = randomScenario(seed, { longGaps: seed % 3 === 0 });
      const result = await simulated(scenario);
      expect(result, `seed ${seed}`).toEqual(literalPlan(scenario));
      for (const { fund, awards, payouts } of result.days) {
        for (const { award } of awards) seen.add(award);
        if (fund < 0) seen.add('deficit');
        if (payouts.some(({ owed }) => owed > 0)) seen.add('debt');
        if (payouts.some(({ tax }) => tax > 0)) seen.add('tax');
      }
    }
    expect(seen).toEqual(new Set([...AWARDS, 'deficit', 'debt', 'tax']));
  });

  test('without refunds, no more is paid than the plan states', () => {
    for (const seed of seeds(40)) {
      const scenario = randomScenario(seed, { refunds: false, planChanges: false });
      const pv = sum(scenario.events.map((event) => toHundredths(event.pv ?? 0)));
      const paid = sum(
        [...simulate(scenario)].flatMap(({ payouts }) => payouts.map(({ gross }) => gross)),
      );
      const millionths = BigInt(Math.round(mostPayable(scenario.plan) * 1e6));
      expect(paid * 100_000_000n, `seed ${seed}`).toBeLessThanOrEqual(pv * millionths);
    }
  });

  test('gross is tax, repeat and bonus, and none is negative', () => {
    for (const seed of seeds(40)) {
      const payouts = [...simulate(randomScenario(seed))].flatMap((result) => result.payouts);
      const wrong = payouts.filter(
        ({ gross, tax, repeat, bonus }) =>
          gross !== tax + repeat + bonus || [tax, repeat, bonus].some((part) => part < 0n),
      );
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
  });

  test('a package that is refunded in time changes nobody’s awards', () => {
    for (const seed of seeds(25)) {
      const scenario = randomScenario(seed);
      const events = scenario.events.flatMap((event, index) =>
        event.member === undefined || index % 4 > 0
          ? [event]
          : [
              event,
              ...[order(`x${index}`, event.member, 5000), refund(`x${index}`)].map((more) => ({
                ...more,
                day: event.day,
              })),
            ],
      );
      expect([...simulate({ ...scenario, events })], `seed ${seed}`).toEqual([
        ...simulate(scenario),
      ]);
    }
  });
});

test('volume climbs a leg 100,000 deep', async () => {
  const leg = Array.from({ length: 100_000 }, (_, n) =>
    join(`L${n}`, n ? `L${n - 1}` : 'B', 'left'),
  );
  const scenario = scenarioOf(
    join('C', 'A', 'right'),
    order('1', 'C', 900),
    order('2', 'L99999', 300),
  );
  scenario.events = [...scenario.events.slice(0, 2), ...leg, ...scenario.events.slice(2)];
  const { days } = await simulated(scenario);
  expect(days[0].awards).toContainEqual({ member: 'A', award: 'pairing', amount: 30 });
});

test('the largest amounts keep every hundredth', async () => {
  const { days } = await simulated(scenarioOf(order('1', 'B', 9_999_999_999_999.99)));
  expect(days[0].awards[0]).toEqual({ member: 'A', award: 'direct', amount: 999_999_999_999.99 });
});

test('a history with no event, or with no award, has no day', async () => {
  expect(await simulated({ ...scenarioOf(), events: [] })).toEqual({ days: [] });
  expect(await simulated(scenarioOf(order('1', 'B', 0), move('B', 'A', 'third')))).toEqual({
    days: [],
  });
});

test.each([
  ['unknown member "Z"', order('1', 'Z', 1)],
  ['unknown member "toString"', { ...order('1', 'B', 1), center: 'toString' }],
  ['unknown member "C"', join('C', 'C', 'left')],
  ['unknown order "1"', refund('1')],
  ['unknown level "tin"', { day, type: 'set', member: 'B', level: 'tin' }],
  ['member "B" has joined already', join('B', 'A', 'right')],
  ['order "1" exists already', order('1', 'B', 0), order('1', 'B', 1)],
  ['there is a first member already', { ...first, member: 'C' }],
  ['the left position under "A" is taken', join('C', 'A', 'left')],
  ['the left position under "A" is taken', join('C', 'A', 'right'), move('C', 'A', 'left')],
  ['order "1" has been refunded already', order('1', 'B', 1), refund('1'), refund('1')],
  ['"A" cannot move: somebody is placed under her', move('A', 'B', 'left')],
  ['"B" cannot move: she has an order', order('1', 'B', 1), move('B', 'A', 'right')],
  ['"B" cannot move: she would be her own parent', move('B', 'B', 'right')],
  [
    'the plan lacks level "gold"',
    { day, type: 'plan', plan: { ...defaultPlan, levels: defaultPlan.levels.slice(0, 2) } },
  ],
  [
    '"plan.fundRate" must be a percentage',
    { day, type: 'plan', plan: { ...defaultPlan, fundRate: 0.001 } },
  ],
  ['2026-01-09 is out of order', { ...refund('1'), day: '2026-01-09' }],
  ['2026-02-01 is after "through"', { ...refund('1'), day: '2026-02-01' }],
  ['"day" must be a day', { ...refund('1'), day: '2026-02-29' }],
  ['"pv" must be an amount', order('1', 'B', 1.005)],
  ['"pv" must be an amount', order('1', 'B', -1)],
  ['"sponsor" must be a text', { ...join('C', 'A', 'right'), sponsor: null }],
  ['"type" must be one of', { day, type: 'gift' }],
  ['it needs "level" or "active"', { day, type: 'set', member: 'B' }],
  ['an event must be an object', null],
])('an error names its event: %s', (cause, ...events) => {
  const number = events.length + 2;
  expect(() => [...simulate(scenarioOf(...events))]).toThrow(
    `event ${number} (events[${number - 1}]): ${cause}`,
  );
});
