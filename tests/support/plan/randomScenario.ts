import type { PlanSettings } from '../../../src/plan/PlanSettings.ts';
import { POSITIONS } from '../../../src/plan/Position.ts';
import type { Scenario, ScenarioEvent } from '../../../src/plan/scenario/Scenario.ts';
import { addDays } from '../../../src/server/time/days.ts';

const LEVELS = ['a', 'b', 'c'];
const ODD_NAMES = ['__proto__', 'constructor', 'Z', 'a', '10', '9', 'é', '～', '😀', 'a"b\\'];

/** A valid history, the same for the same seed. Its few, round amounts make ties and caps common. */
export function randomScenario(
  seed: number,
  { length = 120, refunds = true, planChanges = true, openings = true, longGaps = true } = {},
): Scenario {
  let state = seed;
  function below(limit: number) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  const some = <Item>(most: number, make: (index: number) => Item) =>
    Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const rate = () => pick([0, 0.01, 0.5, 3, 7.77, 10, 12.5]);
  const amount = () => pick([0, 0.01, 100, 100, 200, 400, below(200_000) / 100]);
  let day = pick(['2027-12-24', '2028-02-20', '2026-11-25']);

  const randomPlan = (): PlanSettings => ({
    levels: LEVELS.map((id) => ({
      ...{ id, price: 0, directRate: rate(), pairingRate: rate(), pairingCap: pick([0, 9, 5000]) },
      ...{ spotDepth: below(4), layerDepth: below(4), leaderDepth: below(4) },
    })),
    ...{ spotRate: rate(), serviceRate: rate(), layerRate: rate(), repeatShare: rate() },
    fundRate: pick([0, 1, 5.55, 25]),
    repeatRates: some(4, rate),
    leaderRates: some(3, rate),
    promotions: some(2, () => ({
      ...{ from: addDays(day, below(8)), to: addDays(day, 7 + below(8)), rate: rate() },
    })),
    welfareLevels: some(3, (n) => ({ id: `w${n}`, rate: rate(), minDirects: [2, 1, 4][n]! })),
    tax: { rate: rate(), priorYearAbove: pick([null, 0, 50, 100]) },
  });

  const plan = randomPlan();
  const events: ScenarioEvent[] = [];
  const members: string[] = [];
  const places = new Map<string, { parent: string; position: string }>();
  const [buyers, refundable] = [new Set<string>(), new Array<string>()];

  function freePlace(mover?: string) {
    const taken = [...places.values()].map(({ parent, position }) => `${position} ${parent}`);
    const parents = below(2) ? members : members.slice(-3);
    return pick(
      parents
        .flatMap((parent) => POSITIONS.map((position) => ({ parent, position })))
        .filter(
          ({ parent, position }) => parent !== mover && !taken.includes(`${position} ${parent}`),
        ),
    );
  }

  function join() {
    const member = ODD_NAMES[members.length] ?? `M${members.length}`;
    const place = members.length > 0 ? freePlace() : undefined;
    const sponsor = place ? pick(below(2) ? members : members.slice(0, 3)) : null;
    const carry = { left: amount(), [pick(['right', 'third'])]: amount() };
    const opening = { carry, layersDone: below(3), priorYearGross: amount(), yearGross: amount() };
    events.push({
      ...{ day, type: 'join', member, sponsor, parent: null, position: null, ...place },
      ...{ level: pick(LEVELS), opening: openings && below(4) === 0 ? opening : undefined },
    });
    members.push(member);
    if (place) places.set(member, place);
  }

  function move() {
    const member = pick(members);
    const isParent = [...places.values()].some(({ parent }) => parent === member);
    const place = freePlace(member);
    if (isParent || buyers.has(member) || !place) return;
    places.set(member, place);
    events.push({ day, type: 'move', member, ...place });
  }

  function order() {
    const [id, member] = [`o${events.length}`, pick(members)];
    const [kind, center] = [
      pick(['package', 'package', 'repeat'] as const),
      pick([undefined, pick(members)]),
    ];
    events.push({ day, type: 'order', order: id, member, kind, pv: amount(), center });
    buyers.add(member);
    refundable.push(id);
  }

  function refund() {
    const [id] = refundable.splice(below(3) ? below(refundable.length) : -1, 1);
    if (id && refunds) events.push({ day, type: 'refund', order: id });
  }

  function set() {
    const change = pick([
      { level: pick(LEVELS) },
      { active: below(3) > 0 },
      { level: 'a', active: true },
    ]);
    events.push({ day, type: 'set', member: pick(members), ...change });
  }

  function rare() {
    if (planChanges && below(3) === 0) events.push({ day, type: 'plan', plan: randomPlan() });
    if (longGaps && below(8) === 0) day = addDays(day, pick([30, 366, 731]));
  }

  const wait = () => (day = addDays(day, 1 + below(2)));
  const steps = [
    join,
    join,
    join,
    order,
    order,
    order,
    order,
    order,
    move,
    refund,
    set,
    wait,
    wait,
    rare,
  ];
  join();
  while (events.length < length) pick(steps)();
  return JSON.parse(
    JSON.stringify({ plan, events, through: addDays(day, below(longGaps ? 40 : 3)) }),
  );
}
