import { sql } from 'kysely';
import { describe, expect, inject, test } from 'vitest';
import { AWARDS } from '../../src/plan/Award.ts';
import { readLevels } from '../../src/server/awards/planVersions.ts';
import { closeIfDue } from '../../src/server/close/closeIfDue.ts';
import { closeNextDay } from '../../src/server/close/closeNextDay.ts';
import { changeLevel } from '../../src/server/members/changeMember.ts';
import { readJson, simulated } from '../support/plan/scenarios.ts';
import { Stage } from '../support/plan/Stage.ts';
import { ADDRESS, named, newProduct } from '../support/server/goods.ts';
import { startTestServer, TRANSACTION_PASSWORD } from '../support/server/startTestServer.ts';

const server = await startTestServer();
const { db, clock, newMember, newStaff, signedIn, transact } = server;
const [admin, colleague] = [await newStaff(), await newStaff()];

// The mixed scenario has every award, caps, debts and tax. With less in the fund, it has cuts too.
const scenario = readJson('mixed.scenario');
scenario.plan.fundRate = 0.1;
const expected = await simulated(scenario);
const stage = new Stage(db);
await stage.play(scenario);
await sql`insert into profiles (id) select id from members`.execute(db);
await sql`update users set account_key = lower(account_key)`.execute(db);
await stage.closeThrough(scenario.through);

const TODAY = '2026-03-10';
const LANGUAGES = ['en', 'zh-cn', 'zh-tw', 'ja'];
const numberOf = new Map([...stage.ids].map(([memberNo, id]) => [id, memberNo!]));
const as = (memberNo) => signedIn(stage.ids.get(memberNo)!, memberNo);
const points = (hundredths) =>
  (Number(hundredths) / 100).toLocaleString('en', { minimumFractionDigits: 2 });
const hundredths = (text) => BigInt(text.replaceAll(/[,.]/g, ''));

describe('a line explains itself', async () => {
  const lines = await db.selectFrom('awardLines').selectAll().orderBy('id').execute();
  const volumes = await db.selectFrom('volumes').selectAll().execute();
  const closes = await db.selectFrom('closes').selectAll().execute();
  const pools = await db.selectFrom('welfarePools').selectAll().execute();
  const isCapped = ({ claimed, base, rate }) =>
    claimed !== null && claimed < (base * BigInt(rate)) / 10_000n;
  const isCut = ({ claimed, amount }) => claimed !== null && amount < claimed;
  const kinds = {
    ...Object.fromEntries(AWARDS.map((award) => [award, (line) => line.award === award])),
    ...{ capped: isCapped, cut: isCut, reversal: (line) => line.reverses !== null },
  };

  /** What its sentences must hold, from the tables alone. */
  function factsOf(line) {
    const order = (id) => volumes.find((volume) => volume.id === id)!;
    const facts = [`× ${line.rate / 100}% = `, points(line.base), points(line.amount)];
    if (line.volumeId) facts.push(order(line.volumeId).orderNo);
    if (line.sourceId) facts.push(numberOf.get(line.sourceId));
    if (line.firstVolumeId) {
      const first = order(line.firstVolumeId);
      facts.push(first.orderNo, points(first.pv), points(order(line.volumeId).pv));
    }
    if (['spot', 'repeat', 'layer', 'leader'].includes(line.award)) {
      facts.push(new RegExp(`(layer|generation|第) ${line.depth}\\b|\\b${line.depth} 段`));
    }
    if (line.cap !== null)
      facts.push(...[line.carryLeft, line.carryRight, line.carryThird].map(points));
    if (isCapped(line)) facts.push(points(line.cap));
    if (isCut(line)) {
      const { fundAvailable, fundClaimed } = closes.find(({ day }) => day === line.day)!;
      facts.push(`${points(line.claimed)} × `, points(fundAvailable), points(fundClaimed));
    }
    if (line.award === 'welfare') {
      const { pool, holders } = pools.find(
        ({ day, rate }) => day === line.day && rate === line.rate,
      )!;
      facts.push(`${points(pool)} ÷ ${holders} = ${points(line.amount)}`);
    }
    if (line.reverses) facts.push(lines.find(({ id }) => id === line.reverses)!.day);
    return [...facts, new RegExp(`(version|第) ${line.planVersion}(\\.| 版)`)];
  }

  async function shown(line, language = 'en') {
    const { rows } = await admin.with({ 'Accept-Language': language }).get('listAwardLines', {
      ...{ memberNo: numberOf.get(line.memberId), award: line.award },
      ...{ from: line.day, to: line.day, pageSize: 200 },
    });
    return rows.find(({ id }) => id === Number(line.id))!;
  }

  test.each(Object.keys(kinds))('%s, with its stored numbers in each language', async (kind) => {
    const line = lines.findLast((one) => one.amount !== 0n && kinds[kind](one))!;
    const texts = new Set();
    for (const language of LANGUAGES) {
      const { explanation } = await shown(line, language);
      for (const fact of factsOf(line)) expect(explanation).toMatch(fact);
      expect(explanation).not.toMatch(/\{\{|explain\.|null|undefined/);
      texts.add(explanation);
    }
    expect(texts.size).toBe(LANGUAGES.length);
  });

  test('every line has its facts, and arithmetic that holds and ends in its amount', async () => {
    const rows = [];
    for (const id of new Set(lines.map(({ memberId }) => memberId))) {
      const input = { memberNo: numberOf.get(id), pageSize: 200 };
      rows.push(...(await admin.get('listAwardLines', input)).rows);
    }
    expect(rows).toHaveLength(lines.length);
    for (const { id, explanation } of rows) {
      const line = lines.find((stored) => Number(stored.id) === id)!;
      for (const fact of factsOf(line)) expect(explanation).toMatch(fact);
      const [, base, rate, product] = /([\d,.]+)(?: PV)? × ([\d.]+)% = ([\d,]+\.\d\d)/.exec(
        explanation,
      )!;
      expect((hundredths(base) * BigInt(Math.round(+rate * 100))) / 10_000n).toBe(
        hundredths(product),
      );
      expect(hundredths(explanation.match(/-?[\d,]+\.\d\d/g).at(-1))).toBe(line.amount);
      expect(explanation.includes('daily cap')).toBe(isCapped(line));
      expect(explanation.includes('the fund')).toBe(isCut(line));
    }
  });

  test('a reversal and its original point to each other', async () => {
    const reversal = lines.find(kinds.reversal)!;
    const original = lines.find(({ id }) => id === reversal.reverses)!;
    expect(await shown(reversal)).toMatchObject({
      reverses: Number(original.id),
      reversesDay: original.day,
    });
    expect(await shown(original)).toMatchObject({
      reversedOn: reversal.day,
      explanation: expect.stringContaining(`taken back on ${reversal.day}`),
    });
  });
});

describe('a member’s awards', () => {
  const payouts = expected.days.flatMap(({ day, payouts: own }) =>
    own.map((payout) => ({ day, ...payout })),
  );

  test('are listed by day as they were paid, with their sums', async () => {
    const { member } = payouts.find(({ tax }) => tax > 0);
    const hers = payouts.filter((payout) => payout.member === member);
    const { rows, summary } = await (await as(member)).get('listAwardDays', { pageSize: 200 });
    for (const { day, gross, tax, repeat, bonus: net, owed } of hers) {
      expect(rows).toContainEqual(expect.objectContaining({ day, gross, tax, repeat, net, owed }));
    }
    expect(summary.net).toBeCloseTo(hers.reduce((sum, { bonus }) => sum + bonus, 0));
  });

  test('a day says how tax and the repeat share came off', async () => {
    const { member, day, gross, tax, repeat } = payouts.find((payout) => payout.tax > 0);
    const { explanation } = await (await as(member)).get('getAwardDay', { day });
    const [all, withheld, kept] = [gross, tax, repeat].map((sum) => points(Math.round(sum * 100)));
    expect(explanation).toContain(`${all} × 2% = ${withheld}`);
    expect(explanation).toContain(`${all} × 10% = ${kept}`);
  });

  test('a debt follows from the lines since it began, and later awards go to it', async () => {
    const debts = await db.selectFrom('debts').selectAll().execute();
    expect(debts).not.toEqual([]);
    for (const { memberId, amount } of debts) {
      const memberNo = numberOf.get(memberId);
      const { owed, owedSince } = await admin.get('getAwardStanding', { memberNo });
      const since = { memberNo, from: owedSince! };
      expect(owed).toBe(Number(amount) / 100);
      expect((await admin.get('listAwardLines', since)).summary.amount).toBe(-owed);
      const { rows } = await admin.get('listAwardLines', { ...since, onlyReversals: true });
      expect(new Set(rows.map((row) => row.amount < 0))).toEqual(new Set([true]));
    }

    const paid = await db
      .selectFrom('awardPayouts')
      .selectAll()
      .whereRef('awarded', '>', 'gross')
      .executeTakeFirstOrThrow();
    const day = await admin.get('getAwardDay', {
      memberNo: numberOf.get(paid.memberId),
      day: paid.day,
    });
    expect(day.repaid).toBeCloseTo(day.owedBefore - day.owed);
    expect(day.explanation).toContain(`${points(paid.awarded - paid.gross)} went to the`);
  });

  test('are hidden from other members, and from staff who may not read members', async () => {
    await db
      .insertInto('roles')
      .values({ name: 'clerk', permissions: ['common.award'] })
      .execute();
    for (const caller of [await as('M0002'), await newStaff('clerk')]) {
      expect((await caller.send('listAwardLines', { memberNo: 'M0001' })).status).toBe(404);
    }
  });
});

const draft = () => admin.get('getPlanDraft');
const discard = async () =>
  admin.get('discardPlanDraft', { revision: (await draft()).settings.revision });
async function save(change) {
  const { settings } = await draft();
  return admin.send('savePlanDraft', { ...settings, ...change(settings) });
}
async function publish(startsOn, more = {}) {
  const { revision } = (await draft()).settings;
  return admin.send('publishPlanDraft', { revision, startsOn, ...more });
}
const texts = (sentences) => sentences.map(({ text }) => text);
const withLevel =
  (name, price) =>
  ({ levels }) => ({
    levels: [...levels, { ...levels[1], id: undefined, names: named(name), price }],
  });
const withoutLevel =
  (id) =>
  ({ levels }) => ({ levels: levels.filter((one) => one.id !== id) });

describe('what if', () => {
  test('with an unchanged draft, both sides are equal', async () => {
    for (const range of [{}, { from: '2026-01-01' }]) {
      const trial = (await admin.get('tryPlanDraft', range))!;
      expect(trial.total.current).toBeGreaterThan(0);
      expect(trial.awards.map(({ difference }) => difference)).toEqual(AWARDS.map(() => 0));
      expect(trial).toMatchObject({ draftRatio: trial.currentRatio, gains: [], losses: [] });
      // The first days were closed under another version.
      expect(trial.paid === trial.total.current).toBe('from' in range);
    }
  });

  test('gives what the simulator gives for the draft, and changes nothing', async () => {
    const change = { spotRate: 1, repeatRates: [1] };
    await save(() => change);
    const before = await stage.results();
    const trial = (await admin.get('tryPlanDraft', {}))!;
    expect(await stage.results()).toEqual(before);

    const { plan } = scenario.events.findLast(({ type }) => type === 'plan');
    const events = scenario.events.filter(({ type }) => type !== 'plan');
    const awardsUnder = async (settings) =>
      (await simulated({ ...scenario, events, plan: settings })).days.flatMap(
        ({ awards }) => awards,
      );
    const [current, tried] = [await awardsUnder(plan), await awardsUnder({ ...plan, ...change })];
    const sum = (awards, key, value) =>
      awards.reduce((all, one) => all + (one[key] === value ? Math.round(one.amount * 100) : 0), 0);
    for (const { award, ...sides } of trial.awards) {
      expect(sides).toMatchObject({
        current: sum(current, 'award', award) / 100,
        draft: sum(tried, 'award', award) / 100,
      });
    }
    const differences = [...stage.ids.keys()]
      .map((member) => (sum(tried, 'member', member) - sum(current, 'member', member)) / 100)
      .sort((a, b) => b - a);
    const [gains, losses] = [differences.filter((d) => d > 0), differences.filter((d) => d < 0)];
    expect([trial.gainers, trial.losers]).toEqual([gains.length, losses.length]);
    expect(trial.gains.map(({ difference }) => difference)).toEqual(gains.slice(0, 10));
    expect(trial.losses.map(({ difference }) => difference)).toEqual(losses.reverse().slice(0, 10));
    await discard();
  });

  test('is bounded, and runs one at a time', async () => {
    expect((await admin.send('tryPlanDraft', { from: '2024-01-01' })).error).toBe(
      'errors.rangeTooLong',
    );
    expect(await admin.get('tryPlanDraft', { from: '2026-03-01' })).toBeNull();
    const statuses = async (...days) =>
      (await Promise.all(days.map((from) => admin.send('tryPlanDraft', { from }))))
        .map(({ status }) => status)
        .sort();
    expect(await statuses('2026-01-02', '2026-01-03')).toEqual([200, 429]);
    expect(await statuses('2026-01-04', '2026-01-04')).toEqual([200, 200]);
  });
});

describe('the draft', () => {
  test('collects changes, says what they are, and pays nothing until it is published', async () => {
    const plan = await admin.get('getPlan', {});
    await save(() => ({ fundRate: 30, taxAbove: null }));
    const { data } = await save(({ levels }) => ({
      levels: levels.map((level) => (level.id === 'gold' ? { ...level, directRate: 11 } : level)),
      promotions: [{ from: '2026-04-01', to: '2026-04-07', rate: 1.5 }],
    }));
    expect(texts(data.changes)).toEqual([
      'Direct rate of Gold: from 10% to 11%.',
      'Fund rate: from 25% to 30%.',
      'Tax threshold: from 300.00 to none.',
      'New promotion of 1.5%, from 2026-04-01 to 2026-04-07.',
    ]);
    expect([data.inForce.mostPayable, data.mostPayable]).toEqual([53, 60.5]);
    expect(await admin.get('getPlan', {})).toEqual(plan);
    expect(await discard()).toMatchObject({ hasDraft: false, changes: [] });
    expect((await publish(TODAY)).error).toBe('errors.nothingToPublish');
  });

  test('notices a change to any one setting, and is gone once that is undone', async () => {
    const { settings } = await draft();
    const plus = (record, key) => ({ ...record, [key]: record[key] + 1 });
    const numbers = (record) =>
      Object.keys(record).filter((key) => typeof record[key] === 'number');
    const changes = [
      ...numbers({ ...settings, revision: '' }).map((key) => plus(settings, key)),
      ...['repeatRates', 'leaderRates'].map((key) => ({ [key]: [] })),
      ...['levels', 'welfareLevels'].flatMap((group) => {
        const level = settings[group][1];
        const edits = [
          ...numbers(level).map((key) => plus(level, key)),
          { ...level, names: named('X') },
        ];
        return edits.map((edited) => ({ [group]: settings[group].with(1, edited) }));
      }),
    ];
    for (const change of changes) {
      const { data } = await save(({ revision }) => ({ ...settings, ...change, revision }));
      expect(data.changes).toHaveLength(1);
    }
    expect((await save(({ revision }) => ({ ...settings, revision }))).data.hasDraft).toBe(false);
  });

  test('is never overwritten, discarded or published by somebody who has not seen it', async () => {
    const { settings } = await draft();
    const both = [admin, colleague].map((one, at) =>
      one.send('savePlanDraft', { ...settings, serviceRate: 4 + at }),
    );
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([200, 409]);
    const { revision } = settings;
    for (const answer of [
      await admin.send('discardPlanDraft', { revision }),
      await admin.send('restorePlanVersion', { revision, version: 1 }),
      await admin.send('publishPlanDraft', { revision, startsOn: TODAY }),
    ]) {
      expect(answer).toMatchObject({ status: 409, error: 'errors.changedMeanwhile' });
    }
    await discard();
  });

  const level =
    (at, change) =>
    ({ levels }) => ({
      levels: levels.with(at, { ...levels[at], ...change }),
    });
  test.each([
    ['errors.originalData', 'levels', withoutLevel('silver')],
    ['errors.entryLevelIsFree', 'levels.0.price', level(0, { price: 10 })],
    ['errors.samePrice', 'levels.4.price', withLevel('Free too', 0)],
    ['errors.sameName', 'levels.4.names.en', withLevel('Gold', 9)],
    ['errors.unknownLevelId', 'levels.1.id', level(1, { id: 'member' })],
    ['validation.maximum', 'levels.1.spotDepth', level(1, { spotDepth: 101 })],
    ['validation.multipleOf', 'spotRate', () => ({ spotRate: 0.125 })],
    ['errors.deductsTooMuch', 'repeatShare', () => ({ repeatShare: 98.01 })],
    [
      'dates.reversed',
      'promotions.0.to',
      () => ({ promotions: [{ from: TODAY, to: '2026-03-09', rate: 1 }] }),
    ],
    [
      'errors.sameMinDirects',
      'welfareLevels.1.minDirects',
      ({ welfareLevels }) => ({
        welfareLevels: welfareLevels.map((one) => ({ ...one, minDirects: 2 })),
      }),
    ],
  ])('refuses with %s beside %s', async (error, field, change) => {
    expect(await save(change)).toMatchObject({ error, fields: { [field]: expect.any(String) } });
    expect((await draft()).hasDraft).toBe(false);
  });

  test('may pay too much for a while, but not be published so', async () => {
    const { data } = await save(() => ({ fundRate: 65 }));
    expect(data.obstacles).toEqual([expect.stringContaining('101%')]);
    expect((await publish(TODAY)).error).toBe('errors.paysTooMuch');
    await discard();
  });
});

describe('publishing', () => {
  const statuses = async () =>
    (await admin.get('listPlanVersions', { pageSize: 3 })).rows.map(({ status }) => status);
  const offered = async () => (await admin.get('getMemberTerms')).levels.map(({ name }) => name);

  test('starts today or later, and members read a version once it is in force', async () => {
    const member = await as('M0001');
    await save(() => ({ spotRate: 0.75 }));
    expect((await publish('2026-03-09')).fields).toHaveProperty('startsOn');
    const { version } = (await publish('2026-03-20')).data;
    expect((await member.send('getPlan', { version })).status).toBe(404);
    expect(await draft()).toMatchObject({
      ...{ hasDraft: false, settings: { spotRate: 0.75 } },
      scheduled: { version, startsOn: '2026-03-20' },
    });

    // An earlier start would leave the scheduled version unused, so she must say that she means it.
    expect((await publish(TODAY)).error).toBe('errors.replacesScheduled');
    await publish(TODAY, { replacesScheduled: true });
    expect(await statuses()).toEqual(['inForce', 'replaced', 'past']);
    const plan = await member.get('getPlan', {});
    expect(texts(plan.changes)).toEqual(['Spot rate: from 0.33% to 0.75%.']);
    expect(texts(plan.rules)).toContainEqual(expect.stringContaining('You earn 0.75% of the PV'));
    const { rows } = await admin.get('listLog', { action: 'planPublished' });
    expect(rows.map(({ subject }) => subject)).toEqual([`v${version + 1}`, `v${version}`]);
  });

  test('a scheduled version can be called off', async () => {
    await save(() => ({ pvRatio: 70 }));
    await publish('2026-04-01');
    const { settings, inForce } = await draft();
    await admin.get('restorePlanVersion', {
      revision: settings.revision,
      version: inForce.version,
    });
    await publish('2026-04-01', { replacesScheduled: true });
    expect(await statuses()).toEqual(['scheduled', 'replaced', 'inForce']);
    expect(await draft()).toMatchObject({ changes: [], settings: { pvRatio: 80 } });
  });

  async function addLevel(name, price) {
    const { data } = await save(withLevel(name, price));
    expect((await publish(TODAY, { replacesScheduled: true })).status).toBe(200);
    return data.settings.levels.at(-1)!.id!;
  }

  test('a level stays while a member has it or has ordered it', async () => {
    const id = await addLevel('Bronze', 200);
    const last = [...stage.ids.values()].at(-1)!;
    const under = { sponsorId: last, parentId: last, position: 'left' as const };
    const member = await newMember({ shopping: 500 }, { level: 'member', under });
    const free = { package: 'promotion', freightWest: 0n, freightEast: 0n } as const;
    const { variantId } = await newProduct(server, { ...free, price: 200 });
    const { id: addressId } = await member.get('addAddress', ADDRESS);
    await save(withoutLevel(id));
    await member.get('applyForUpgrade', {
      ...{ level: id, total: 200, addressId, goods: [{ variantId, quantity: 1 }] },
      transactionPassword: TRANSACTION_PASSWORD,
    });
    expect(await publish('2026-03-15')).toMatchObject({
      error: 'errors.levelInUse',
      message: expect.stringContaining('Bronze'),
    });

    await discard();
    const [application] = (await admin.get('listApplications', {})).rows;
    await admin.get('approveApplication', { id: application.id });
    expect((await save(withoutLevel(id))).error).toBe('errors.levelInUse');
  });

  test('a level is off offer from the moment that its removal is published', async () => {
    const id = await addLevel('Ruby', 9000);
    await save(withoutLevel(id));
    expect(await offered()).toContain('Ruby');
    await publish('2026-03-15');
    expect(await offered()).not.toContain('Ruby');
    const input = { memberNo: 'M0001', level: id, reason: 'Test' };
    expect((await admin.send('setMemberLevel', input)).fields).toHaveProperty('level');
  });

  test.runIf(inject('postgresUrl'))('it waits for a write that is giving a level', async () => {
    const id = await addLevel('Jade', 8000);
    await save(withoutLevel(id));
    let published;
    await transact(async (context) => {
      await readLevels({ ...context, language: 'en' });
      published = publish(TODAY);
      const waiting = sql`select from pg_locks where locktype = 'advisory' and classid = 7 and not granted`;
      await expect
        .poll(async () => (await waiting.execute(db)).rows, { timeout: 20_000 })
        .not.toEqual([]);
      await changeLevel(context, stage.ids.get('M0001')!, id);
    });
    expect((await published).error).toBe('errors.levelInUse');
  });
});

describe('the close', () => {
  const context = { db, now: clock.now };

  test('is previewed as it then closes, and counts its progress', async () => {
    expect(await admin.get('getCloseStatus')).toMatchObject({
      ...{ state: 'due', lastClosedDay: '2026-02-01', day: '2026-02-02', dueDays: 36, progress: 0 },
    });
    const preview = (await admin.get('previewNextClose'))!;
    for (let days = 0; days < 9; days += 1) await closeNextDay(context);
    expect((await admin.get('listCloses', { to: '2026-02-02' })).rows[0]).toMatchObject(
      preview.figures,
    );
    expect(await admin.get('getCloseStatus')).toMatchObject({ dueDays: 27, progress: 25 });
    expect((await admin.get('startClose')).state).toBe('running');
  });

  test('lists closed days with their fund and totals', async () => {
    const { rows } = await admin.get('listCloses', { pageSize: 200 });
    for (const { day, fund, payouts } of expected.days) {
      const gross = expect.closeTo(payouts.reduce((sum, payout) => sum + payout.gross, 0));
      expect(rows.find((row) => row.day === day)).toMatchObject({ fund, gross });
    }
  });

  test('shows why it failed, and can be started again', async () => {
    await sql`alter table closes add constraint broken check (false) not valid`.execute(db);
    await expect(closeIfDue(context)).rejects.toThrow('broken');
    await sql`alter table closes drop constraint broken`.execute(db);
    expect(await admin.get('getCloseStatus')).toMatchObject({
      state: 'failed',
      failure: expect.stringContaining('broken'),
    });

    expect((await admin.get('startClose')).state).toBe('requested');
    await closeIfDue(context);
    expect(await admin.get('getCloseStatus')).toMatchObject({ state: 'upToDate', failure: null });
    const [last] = (await admin.get('listCloses', {})).rows;
    // What was published since then starts today, so these days kept their plan.
    expect(last).toMatchObject({ day: '2026-03-09', closedBy: 'Daniel Wong', planVersion: 3 });
    expect((await admin.send('startClose')).error).toBe('errors.nothingToClose');
  });
});
