import { sql } from 'kysely';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { closeIfDue } from '../../src/server/close/closeIfDue.ts';
import { CLOSE_STEPS } from '../../src/server/close/CloseStep.ts';
import { lastClosedDay } from '../../src/server/close/lastClosedDay.ts';
import { levelsInUse } from '../../src/server/close/levelsInUse.ts';
import { previewClose } from '../../src/server/close/previewClose.ts';
import { readCloseProgress } from '../../src/server/close/readCloseProgress.ts';
import { readNewVolumes } from '../../src/server/close/readNewVolumes.ts';
import { replayHistory } from '../../src/server/close/replayHistory.ts';
import { requestClose } from '../../src/server/close/requestClose.ts';
import { welfareLevelOf } from '../../src/server/close/welfareLevelOf.ts';
import { migrate } from '../../src/server/db/migrate.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';
import { refundVolume, resumeVolume, suspendVolume } from '../../src/server/history/volumes.ts';
import { addDays } from '../../src/server/time/days.ts';
import { grantPoints } from '../../src/server/wallet/grantPoints.ts';
import { randomScenario } from '../support/plan/randomScenario.ts';
import { defaultPlan, readJson, simulated } from '../support/plan/scenarios.ts';
import { Stage } from '../support/plan/Stage.ts';
import { createDatabase } from '../support/server/createDatabase.ts';

const { location, drop } = await createDatabase();
const db = await openDatabase(location);
afterAll(() => db.destroy().finally(drop));
await migrate(db);

/** A database has one company, so each of these plays its own and takes it back. */
function company(name, play) {
  test(name, async () => {
    const transaction = await db.startTransaction().execute();
    try {
      await play(new Stage(transaction));
    } finally {
      await transaction.rollback().execute();
    }
  });
}

async function expectInOrder(stage) {
  expect(await simulated(await stage.history())).toEqual(await stage.results());
  expect(await stage.failedChecks()).toEqual([]);
}

const may = (date) => `2026-05-${String(date).padStart(2, '0')}`;
const join = (member, parent = null, position = null, level = 'member') => ({
  ...{ day: may(1), type: 'join', member, sponsor: parent, parent, position, level },
});
const founders = [join('A', null, null, 'gold'), join('B', 'A', 'left'), join('C', 'A', 'right')];
const levelsSet = async (stage) =>
  (await stage.history()).events
    .filter(({ type }) => type === 'set')
    .map(({ day, member, level }) => `${Number(day.slice(8))} ${member} ${level}`);

company('the mixed scenario, caught up on in one go, gives its expected result', async (stage) => {
  const scenario = readJson('mixed.scenario');
  await stage.play(scenario);
  await stage.closeThrough(scenario.through);
  expect(await stage.results()).toEqual(readJson('mixed.expected'));
  await expectInOrder(stage);
});

describe('the small scenario', () => {
  const scenario = readJson('small.scenario');
  const small = (name, check) =>
    company(name, async (stage) => {
      await stage.play(scenario);
      await stage.closeThrough(scenario.through);
      await check(stage);
    });

  small('gives its expected result, with lines that hold their own facts', async (stage) => {
    expect(await stage.results()).toEqual(readJson('small.expected'));
    const [a, b, c] = ['A', 'B', 'C'].map((name) => stage.ids.get(name));
    const [o1, o2] = await stage.db.selectFrom('volumes').select('id').orderBy('id').execute();
    const lines = await stage.db
      .selectFrom('awardLines')
      .selectAll()
      .where('day', '=', '2026-01-29')
      .orderBy('id')
      .execute();
    expect(lines).toMatchObject([
      {
        award: 'direct',
        amount: 14_400n,
        base: 120_000n,
        rate: 1200,
        volumeId: o1.id,
        sourceId: b,
        planVersion: 2,
      },
      { award: 'spot', amount: 600n, rate: 50, depth: 1 },
      { award: 'service', amount: 3600n, memberId: a },
      { award: 'direct', amount: 4800n, sourceId: c },
      { award: 'spot', amount: 200n },
      {
        award: 'layer',
        claimed: 4000n,
        base: 40_000n,
        depth: 1,
        firstVolumeId: o1.id,
        volumeId: o2.id,
      },
      { award: 'pairing', claimed: 4800n, cap: 500_000n, carryLeft: 120_000n, carryRight: 40_000n },
    ]);
    const areas = stage.db.selectFrom('areaDays').selectAll().where('day', '=', '2026-01-29');
    expect(await areas.execute()).toMatchObject([
      { memberId: a, volumeLeft: 120_000n, carryLeft: 80_000n, carryRight: 0n },
    ]);
    expect(await readNewVolumes(stage.db, a, { to: '2026-01-29' })).toEqual({
      left: 120_000n,
      right: 40_000n,
      third: 0n,
    });
  });

  small('replayed under its own plan pays the same, and under another does not', async (stage) => {
    const same = await replayHistory(stage.db, scenario.plan);
    expect(same.paid.all).toBeGreaterThan(0n);
    expect(same.replayed).toEqual(same.paid);

    const draft = { ...scenario.plan, serviceRate: 6, levels: scenario.plan.levels.slice(0, 3) };
    const { pv, paid, replayed } = await replayHistory(stage.db, draft, { to: '2026-01-29' });
    expect([pv, paid.byAward.service, replayed.byAward.service]).toEqual([160_000n, 3600n, 7200n]);
    // The draft has no platinum, so A earns by gold.
    expect(replayed.byAward.direct).toBe(16_000n);
    expect(await replayHistory(stage.db, draft, { from: '2027-01-01' })).toBeUndefined();
  });

  small('fails the audit once any of its records is altered', async (stage) => {
    const alterations = {
      "update award_lines set rate = rate + 100 where award = 'direct'": ['awardLines'],
      'update award_payouts set bonus = bonus + 1, repeat = repeat - 1 where repeat > 0': [
        'awardPayouts',
      ],
      'insert into debts select max(id), 5 from members': ['debts'],
      'update closes set fund = fund + 1': ['fund'],
      'update volumes set counts_on = null': ['countedVolume'],
    };
    for (const [statement, failed] of Object.entries(alterations)) {
      await sql
        .raw(`savepoint whole; set local session_replication_role = replica; ${statement}`)
        .execute(stage.db);
      expect(await stage.failedChecks()).toEqual(failed);
      await sql`rollback to whole`.execute(stage.db);
    }
  });
});

company('a package gives its level when it counts, unless something later has', async (stage) => {
  await stage.play({ events: [...founders, join('D', 'B', 'left'), join('E', 'B', 'right')] });
  await stage.buy(may(1), 'no PV', 'B', 'silver', may(2), 0n);
  await stage.buy(may(1), 'overruled', 'C', 'silver', may(2));
  await stage.play({ events: [{ day: may(1), type: 'set', member: 'C', level: 'platinum' }] });
  await stage.buy(may(1), 'joining', 'D', 'silver', may(2));
  await stage.write(may(1), (context) => suspendVolume(context, 'joining'));
  await stage.buy(may(1), 'upgrade', 'D', 'gold', may(3));
  await stage.buy(may(1), 'refunded', 'E', 'gold', may(3));
  await stage.write(may(3), (context) => refundVolume(context, 'refunded'));
  await stage.write(may(4), (context) => resumeVolume(context, 'joining'));
  await stage.buy(may(4), 'after the change', 'C', 'gold', may(4));
  await stage.closeThrough(may(4));
  expect(await levelsSet(stage)).toEqual(['1 C platinum', '2 B silver', '3 D gold', '4 C gold']);
  await expectInOrder(stage);
});

company('a level that the plan has dropped gives way to the nearest', async (stage) => {
  await stage.play({ events: founders });
  await stage.buy(may(1), 'waiting', 'B', 'platinum', may(3));
  expect(await levelsInUse(stage.db)).toEqual(['gold', 'member', 'platinum']);
  const [entry, silver] = defaultPlan.levels;
  const plan = { ...defaultPlan, levels: [entry, { ...silver, id: 'jade' }] };
  await stage.play({ events: [{ day: may(2), type: 'plan', plan }] });
  await stage.closeThrough(may(3));
  expect(await levelsSet(stage)).toEqual(['2 A jade', '3 B platinum', '3 B jade']);
  await expectInOrder(stage);
});

company('an order counts where its buyer is on the day that it counts', async (stage) => {
  await stage.play({ events: founders });
  await stage.buy(may(1), 'o', 'B', 'silver', may(2));
  await stage.play({
    events: [{ day: may(2), type: 'move', member: 'B', parent: 'C', position: 'left' }],
  });
  await stage.closeThrough(may(2));
  expect(await readNewVolumes(stage.db, stage.ids.get('A'), {})).toEqual({
    left: 0n,
    right: 40_000n,
    third: 0n,
  });
  await expectInOrder(stage);
});

company('a welfare level is that of the last closed month', async (stage) => {
  const plan = { ...defaultPlan, welfareLevels: [{ id: 'star', rate: 1, minDirects: 1 }] };
  await stage.play({ plan, events: founders.map((event) => ({ ...event, day: may(30) })) });
  await stage.buy(may(30), 'o', 'B', 'silver', may(30));
  const held = [];
  for (const day of [may(30), may(31), '2026-06-01']) {
    await stage.closeThrough(day);
    held.push(await welfareLevelOf(stage.db, stage.ids.get('A')));
  }
  expect(held).toEqual([null, 'star', 'star']);
});

company('a preview writes nothing, and shows what the close then pays', async (stage) => {
  expect(await previewClose(stage.on(may(1)))).toBeUndefined();
  await stage.play({ events: founders });
  await stage.buy(may(1), 'o', 'B', 'silver', may(1));
  const { isFinished, totals, ...summary } = await previewClose(stage.on(may(1)));
  expect([isFinished, totals.byAward.direct, summary.gross]).toEqual([false, 4000n, 4200n]);
  expect(await closeDueDays({ db: stage.db, now: new Date(`${may(1)}T15:59:59.999Z`) })).toEqual(
    [],
  );
  expect(await closeDueDays({ db: stage.db, now: new Date(`${may(1)}T16:00:00Z`) })).toEqual([
    may(1),
  ]);
  expect(await stage.db.selectFrom('closes').selectAll().execute()).toMatchObject([summary]);
  expect(await levelsSet(stage)).toEqual(['1 B silver']);
});

describe('one company, with real commits', () => {
  const stage = new Stage(db);
  const scenario = randomScenario(3, { length: 90, longGaps: false });
  let today = addDays(scenario.through, 1);
  const nextMorning = () => stage.on((today = addDays(today, 1)));
  const countedOn = (orderNo) =>
    db
      .selectFrom('volumes')
      .select(['countsOn', 'refundedOn'])
      .where('orderNo', '=', orderNo)
      .executeTakeFirst();

  test('closes that crash at any step, and are run again, equal one that does not', async () => {
    await stage.play(scenario);
    let [steps, crashes] = [0, 0];
    async function onStep() {
      if ((steps += 1) % (2 * CLOSE_STEPS.length + 1 + (crashes % 4)) > 0) return;
      [steps, crashes] = [0, crashes + 1];
      throw new Error('crash');
    }
    while ((await lastClosedDay(db)) !== scenario.through) {
      await closeDueDays(stage.on(today), { onStep }).catch((error) =>
        expect(error.message).toBe('crash'),
      );
    }
    expect(crashes).toBeGreaterThanOrEqual(CLOSE_STEPS.length);
    expect(await stage.results()).toEqual(await simulated(scenario));
    await expectInOrder(stage);
  });

  test('a close that fails while paying leaves nothing, rests, and can be started again', async () => {
    const plan = {
      ...defaultPlan,
      levels: ['a', 'b', 'c'].map((id) => ({ ...defaultPlan.levels[2], id })),
    };
    const events = [...stage.ids.keys()].map((member) => ({
      day: today,
      type: 'set',
      member,
      active: true,
    }));
    await stage.play({ plan, events });
    await stage.buy(today, 'large', 'Z', 'a', today, 100_000_000n);
    const [day, morning] = [today, nextMorning()];
    expect(await readCloseProgress(morning)).toMatchObject({ state: 'due', day, dueDays: 1 });

    await sql`create trigger broken before insert on entries execute function refuse_change()`.execute(
      db,
    );
    await expect(closeIfDue(morning)).rejects.toThrow('INSERT on entries is refused');
    await sql`drop trigger broken on entries`.execute(db);
    await closeIfDue(morning);
    expect(await readCloseProgress(morning)).toMatchObject({
      state: 'failed',
      day,
      failure: expect.stringContaining('entries'),
    });
    expect(await stage.failedChecks()).toEqual([]);

    const caller = { id: stage.ids.get('Z') };
    expect(await requestClose({ ...morning, caller })).toBe(true);
    expect((await readCloseProgress(morning)).state).toBe('requested');
    await closeIfDue(morning);
    expect(await readCloseProgress(morning)).toMatchObject({ state: 'upToDate', day: today });
    const close = await db.selectFrom('closes').selectAll().where('day', '=', day).execute();
    expect(close).toMatchObject([{ closedBy: caller.id, pv: 100_000_000n }]);
    expect(await requestClose(morning)).toBe(false);
  });

  test('two servers close each day once', async () => {
    await stage.buy(today, 'once', 'Z', 'a', today);
    const days = [today, addDays(today, 1), addDays(today, 2)];
    today = addDays(today, 3);
    const closed = await Promise.all([1, 2].map(() => closeDueDays(stage.on(today))));
    expect(closed.flat().sort()).toEqual(days);
    await expectInOrder(stage);
  });

  describe.runIf(inject('postgresUrl'))('beside other connections', () => {
    test('what is paid or refunded during a close belongs to the next day', async () => {
      await stage.buy(today, 'counted', 'Z', 'a', today);
      const [day, morning] = [today, nextMorning()];
      const memberId = stage.ids.get('__proto__');
      async function onStep(step) {
        expect((await readCloseProgress(morning)).state).toBe('running');
        // These calls began before midnight.
        await stage.buy(day, step, 'Z', 'a', day);
        if (step === 'computing')
          await stage.write(day, (context) => refundVolume(context, 'counted'));
        await stage.write(day, (context) =>
          grantPoints(context, { memberId, kind: 'bonus', amount: 1n }, 'Test'),
        );
      }
      await closeDueDays(morning, { onStep });
      expect(await countedOn('counted')).toEqual({ countsOn: day, refundedOn: today });
      for (const step of CLOSE_STEPS) expect((await countedOn(step)).countsOn).toBe(today);
      await closeDueDays(nextMorning());
      await expectInOrder(stage);
    });

    test('a payment that commits after midnight is waited for', async () => {
      const payment = await db.startTransaction().execute();
      const paying = Object.assign(new Stage(payment), { ids: stage.ids });
      await paying.buy(today, 'late', 'Z', 'a', today);
      const [day, closing] = [today, closeDueDays(nextMorning())];
      const waiting = sql`
        select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
      await expect
        .poll(async () => (await waiting.execute(db)).rows.length, { timeout: 60_000 })
        .toBe(1);
      await payment.commit().execute();
      await closing;
      const close = await db.selectFrom('closes').select('orders').where('day', '=', day).execute();
      expect(close).toEqual([{ orders: 1 }]);
      await expectInOrder(stage);
    });
  });
});
