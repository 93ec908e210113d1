// The plan once more, sentence by sentence and with no thought of speed. It shares no code with
// `src/plan`: every order walks to the root, and every member is looked at on every day.
import type { Scenario } from '../../../src/plan/scenario/Scenario.ts';

const AREAS = ['left', 'right', 'third'];
const cents = (points = 0) => BigInt(Math.round(points * 100));
const points = (amount: bigint) => Number(amount) / 100;
const share = (amount: bigint, rate: number) => (amount * cents(rate)) / 10_000n;
const min = (a: bigint, b: bigint) => (a < b ? a : b);
const positive = (amount: bigint) => (amount > 0n ? amount : 0n);
const sum = (lines) => lines.reduce((total, { amount }) => total + amount, 0n);
const next = (day: string) => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
const inOrder = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

export function literalPlan({ plan, events, through }: Scenario) {
  const [members, orders] = [new Map(), new Map()];
  const netPvByMonth = new Map<string, bigint>();
  const days: object[] = [];
  let fund = 0n;
  const levelOf = (member) => plan.levels.find(({ id }) => id === member.level)!;

  function ancestorsOf(member) {
    const found: { ancestor; area: string; layer: number }[] = [];
    for (let below = member; below.parent; below = below.parent) {
      found.push({ ancestor: below.parent, area: below.position, layer: found.length + 1 });
    }
    return found;
  }
  function sponsorsOf(member) {
    const found: unknown[] = [];
    for (let above = member.sponsor; above; above = above.sponsor) found.push(above);
    return found;
  }

  function take(event, year: number, counted: unknown[], refunded: unknown[]) {
    const member = members.get(event.member);
    const place = { parent: members.get(event.parent), position: event.position };
    if (event.type === 'join') {
      const { carry = {}, layersDone = 0, priorYearGross, yearGross } = event.opening ?? {};
      members.set(event.member, {
        ...{ name: event.member, sponsor: members.get(event.sponsor), ...place },
        ...{ level: event.level, active: true, owed: 0n, layersDone, layers: {} },
        carry: Object.fromEntries(AREAS.map((area) => [area, cents(carry[area])])),
        gross: { [year - 1]: cents(priorYearGross), [year]: cents(yearGross) },
      });
    }
    if (event.type === 'move') Object.assign(member, place);
    if (event.type === 'set') member.level = event.level ?? member.level;
    if (event.type === 'set') member.active = event.active ?? member.active;
    if (event.type === 'plan') plan = event.plan;
    if (event.type === 'order' && event.pv > 0) {
      const order = { ...event, member, pv: cents(event.pv), paid: [] };
      orders.set(event.order, order);
      counted.push(order);
    }
    const order = event.type === 'refund' && orders.get(event.order);
    if (order) order.isRefunded = true;
    if (order && order.day < event.day) refunded.push(order);
  }

  function count(order, claims: unknown[]) {
    const { member: buyer, pv, day } = order;
    const pay = (member, award: string, rate: number) =>
      member?.active && order.paid.push({ member, award, amount: share(pv, rate) });
    for (const { ancestor, area } of ancestorsOf(buyer)) ancestor.carry[area] += pv;
    for (const { from, to, rate } of plan.promotions) {
      if (from <= day && day <= to) pay(buyer.sponsor, 'promotion', rate);
    }
    if (order.kind === 'repeat') {
      plan.repeatRates.forEach((rate, g) => pay(sponsorsOf(buyer)[g], 'repeat', rate));
      return;
    }
    if (buyer.sponsor) pay(buyer.sponsor, 'direct', levelOf(buyer.sponsor).directRate);
    pay(members.get(order.center), 'service', plan.serviceRate);
    for (const { ancestor, area, layer } of ancestorsOf(buyer)) {
      if (layer <= levelOf(ancestor).spotDepth) pay(ancestor, 'spot', plan.spotRate);
      if (plan.levels.every(({ layerDepth }) => layer > layerDepth)) continue;
      const first = (ancestor.layers[layer] ??= { area, pv, isDone: layer <= ancestor.layersDone });
      if (first.isDone || first.area === area) continue;
      first.isDone = true;
      if (!ancestor.active || layer > levelOf(ancestor).layerDepth) continue;
      claims.push({
        member: ancestor,
        award: 'layer',
        amount: share(min(first.pv, pv), plan.layerRate),
      });
    }
  }

  function pair(member) {
    const { pairingRate, pairingCap } = levelOf(member);
    if (!member.active || pairingRate === 0) return [];
    const [first, second, third] = AREAS.map((area, tie) => ({
      area,
      tie,
      has: positive(member.carry[area]),
    })).sort((a, b) => Number(b.has - a.has) || a.tie - b.tie);
    const matched = min(first!.has, second!.has + third!.has);
    member.carry[first!.area] -= matched;
    member.carry[second!.area] -= min(matched, second!.has);
    member.carry[third!.area] -= matched - min(matched, second!.has);
    return [
      { member, award: 'pairing', amount: min(share(matched, pairingRate), cents(pairingCap)) },
    ];
  }

  function welfare(month: string) {
    const everybody = [...members.values()].filter(({ active }) => active);
    const hasOrder = (member) =>
      [...orders.values()].some(
        (o) => o.member === member && o.day.startsWith(month) && !o.isRefunded,
      );
    function heldBy(member) {
      const directs = everybody.filter((other) => other.sponsor === member && hasOrder(other));
      const reached = plan.welfareLevels.filter(({ minDirects }) => minDirects <= directs.length);
      return reached.sort((a, b) => a.minDirects - b.minDirects).at(-1);
    }
    return plan.welfareLevels.flatMap((level) => {
      const holders = everybody.filter((member) => heldBy(member) === level);
      const pool = share(positive(netPvByMonth.get(month)!), level.rate);
      return holders.map((member) => ({
        member,
        award: 'welfare',
        amount: pool / BigInt(holders.length),
      }));
    });
  }

  for (let day = events[0]!.day; day <= through; day = next(day)) {
    const [year, month] = [Number(day.slice(0, 4)), day.slice(0, 7)];
    const [counted, refunded, claims, lines] = [[], [], [], []];
    for (const event of events) if (event.day === day) take(event, year, counted, refunded);

    let netPv = 0n;
    for (const order of counted.filter(({ isRefunded }) => !isRefunded)) {
      count(order, claims);
      lines.push(...order.paid);
      netPv += order.pv;
    }
    for (const order of refunded) {
      lines.push(...order.paid.map((line) => ({ ...line, amount: -line.amount })));
      for (const { ancestor, area } of ancestorsOf(order.member)) ancestor.carry[area] -= order.pv;
      netPv -= order.pv;
    }
    claims.push(...[...members.values()].flatMap(pair));

    fund += share(netPv, plan.fundRate);
    const [available, total] = [positive(fund), sum(claims)];
    if (total > available)
      for (const claim of claims) claim.amount = (claim.amount * available) / total;
    fund -= sum(claims);
    lines.push(...claims);

    for (const { member, amount } of claims.filter(
      ({ award, amount }) => award === 'pairing' && amount,
    )) {
      sponsorsOf(member).forEach((leader, index) => {
        const rate = plan.leaderRates[index];
        if (!leader.active || rate === undefined || index + 1 > levelOf(leader).leaderDepth) return;
        lines.push({ member: leader, award: 'leader', amount: share(amount, rate) });
      });
    }
    netPvByMonth.set(month, (netPvByMonth.get(month) ?? 0n) + netPv);
    if (!next(day).startsWith(month)) lines.push(...welfare(month));

    const [awards, payouts] = [[], []];
    const earners = new Set(lines.filter(({ amount }) => amount).map(({ member }) => member));
    for (const member of [...earners].sort((a, b) => inOrder(a.name, b.name))) {
      const own = lines.filter((line) => line.member === member);
      const rows = [...new Set(own.map(({ award }) => award))]
        .sort(inOrder)
        .map((award) => ({
          member: member.name,
          award,
          amount: points(sum(own.filter((line) => line.award === award))),
        }))
        .filter(({ amount }) => amount !== 0);
      const due = sum(own) - member.owed;
      const gross = positive(due);
      member.owed = positive(-due);
      member.gross[year] = (member.gross[year] ?? 0n) + gross;
      const { rate, priorYearAbove } = plan.tax;
      const isTaxed =
        priorYearAbove === null || (member.gross[year - 1] ?? 0n) > cents(priorYearAbove);
      const [tax, repeat] = [isTaxed ? share(gross, rate) : 0n, share(gross, plan.repeatShare)];
      if (rows.length === 0) continue;
      awards.push(...rows);
      payouts.push({
        ...{ member: member.name, gross: points(gross), tax: points(tax), repeat: points(repeat) },
        ...{ bonus: points(gross - tax - repeat), owed: points(member.owed) },
      });
    }
    if (awards.length > 0) days.push({ day, fund: points(fund), awards, payouts });
  }
  return { days };
}
