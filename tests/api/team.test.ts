import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { POSITIONS } from '../../src/plan/Position.ts';
import { audit } from '../../src/server/audit/audit.ts';
import { setActive } from '../../src/server/members/changeMember.ts';
import { EVERYBODY } from '../../src/server/team/index/Team.ts';
import { readTrees } from '../../src/server/team/index/readTrees.ts';
import { ListedTeam } from '../../src/server/team/index/ListedTeam.ts';
import { indexTeams } from '../../src/server/team/indexTeams.ts';
import { readAreas } from '../../src/server/team/readAreas.ts';
import { MOST_SEARCHED, searchTeam } from '../../src/server/team/searchTeam.ts';
import { teamOf } from '../../src/server/team/teamOf.ts';
import { DAY } from '../../src/server/time/Clock.ts';
import { dayOf } from '../../src/server/time/days.ts';
import { ancestorAt, isInTeam } from '../../src/server/trees/ancestors.ts';
import { outerPlace } from '../../src/server/trees/places.ts';
import { Grove } from '../support/server/Grove.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const server = await startTestServer();
const { db, clock, advance, transact, newMember, newStaff, signedIn } = server;

describe('against a plain model of both trees', () => {
  const grove = new Grove(server, 20_260_310);
  const TREES = ['placement', 'sponsor'] as const;
  let moved: number[] = [];

  async function change(joins: number, moves: number) {
    while (joins + moves > 0) {
      if (grove.people.size > 2 && grove.below(joins + moves) < moves) {
        moves -= 1;
        moved.push(await grove.move());
      } else {
        joins -= 1;
        await grove.join();
      }
      await grove.trade();
    }
  }

  /** The first member, her children, somebody who moved, and a few others. */
  async function expectTeams() {
    const { ids } = grove;
    const others = [1, 2, 3].map(() => grove.pick(ids));
    for (const id of new Set([...ids.slice(0, 3), ...moved.slice(0, 2), ...others])) {
      const { areas } = await readAreas(db, { id, depth: grove.line('placement', id).length - 1 });
      for (const { position, waiting } of areas) {
        const area = grove.team(id, position);
        const orders = grove.orders.filter(({ memberId }) => area.includes(memberId));
        expect(waiting, `${position} of ${id}`).toBe(orders.reduce((sum, { pv }) => sum + pv, 0n));
      }
      for (const part of [...TREES, ...POSITIONS, 'direct'] as const) {
        const team = await teamOf(db, id, part);
        const all = grove.team(id, part);
        const tree = part === 'sponsor' || part === 'direct' ? 'sponsor' : 'placement';
        const depths = all.map((one) => grove.line(tree, one).length - 1);
        const [from, to] = [grove.pick(ids), grove.pick(ids)].sort((a, b) => a - b);
        const some = all.filter((one) => one >= from && one < to);
        const offset = grove.below(some.length + 2);
        expect(
          {
            all: await team.page(EVERYBODY, 0, 1000),
            count: await team.count({ from, to }),
            page: await team.page({ from, to }, offset, 7),
            among: (await team.among(ids)).sort((a, b) => b - a),
            deepest: await team.deepest(),
          },
          `${part} of ${id}`,
        ).toEqual({
          all,
          count: some.length,
          page: some.slice(offset, offset + 7),
          among: all,
          deepest: all.length > 0 ? Math.max(...depths) : undefined,
        });
      }
    }
    moved = [];
  }

  test('teams are right before there is any index', async () => {
    await change(40, 4);
    await expectTeams();
  });

  test('teams are right from the index alone', async () => {
    await change(24, 0);
    await indexTeams(db);
    expect(await db.selectFrom('teamArrivals').selectAll().execute()).toEqual([]);
    await expectTeams();
  });

  test('teams are right after moves, and after joins under those who moved', async () => {
    await change(0, 8);
    await expectTeams();
    await change(20, 10);
    await expectTeams();
  });

  test('an index of yesterday’s trees takes in what has happened today', async () => {
    const closed = { day: dayOf(clock.now), ...(await readTrees(db)) };
    advance(DAY);
    await change(12, 8);
    // As a close does, when a package has counted.
    const counted = {
      type: 'set',
      memberId: grove.ids[0],
      level: 'gold',
      day: closed.day,
    } as const;
    await db.insertInto('memberEvents').values(counted).execute();
    await indexTeams(db, closed);
    await change(3, 2);
    await expectTeams();
  });

  test('an index may already show the changes that it replays', async () => {
    await indexTeams(db, { day: dayOf(new Date(+clock.now - DAY)), ...(await readTrees(db)) });
    await expectTeams();
  });

  test.each(TREES)('every ancestor in the %s tree is found at her depth', async (tree) => {
    const deepest = Math.max(...grove.ids.map((id) => grove.line(tree, id).length));
    expect(deepest, 'long enough for jumps to merge').toBeGreaterThan(8);
    const { rows } = await sql<{ id: number; line: number[] }>`
      select asked.id, array_agg(${ancestorAt(tree, sql`asked.id`, sql`depths.at`)} order by at) as line
      from members asked, generate_series(0, ${deepest}::integer) as depths (at)
      group by asked.id order by asked.id`.execute(db);
    const padded = (line) => Array.from({ length: deepest + 1 }, (_, at) => line[at] ?? null);
    expect(rows).toEqual(
      grove.ids.map((id) => ({ id, line: padded(grove.line(tree, id).reverse()) })),
    );
  });

  test('somebody is in a team if she is below in either tree', async () => {
    for (let round = 0; round < 80; round += 1) {
      const id = grove.pick(grove.ids);
      const above = TREES.flatMap((tree) => grove.line(tree, id));
      const top = grove.pick(round % 2 === 0 ? above : grove.ids);
      expect(await isInTeam(db, id, top), `${id} under ${top}`).toBe(above.includes(top));
    }
  });

  test.each(POSITIONS)('the outer place of a %s area is at the end of its edge', async (area) => {
    for (const id of grove.ids) {
      let place = { parentId: id, position: area };
      for (let next; (next = grove.childAt(place.parentId, place.position));) {
        place = { parentId: next, position: area === 'right' ? 'right' : 'left' };
      }
      expect(await outerPlace(db, id, area)).toEqual(place);
    }
  });

  test.each(['depth', 'jumpId', 'edgeId', 'generation', 'sponsorJumpId'] as const)(
    'the audit notices a wrong %s',
    async (column) => {
      const id = grove.ids.at(-1)!;
      const tampered = await db.startTransaction().execute();
      await tampered.updateTable('members').set(column, id).where('id', '=', id).execute();
      const checks = await audit(tampered).finally(() => tampered.rollback().execute());
      const { faults } = checks.find(({ check }) => check === 'treeLinks')!;
      expect(faults).toContainEqual(expect.stringContaining(`member ${id} `));
    },
  );
});

describe('a member’s screens', () => {
  // Aida ─ left: Bala ─ left: Dewi ─ right: Farid, whom a stranger sponsored
  //      └ right: Chen, who is frozen
  // Aida also sponsored Eng, who is placed under the stranger.
  const people = {};
  let firstDay, secondDay, aida, admin;
  const no = (name) => people[name].account;
  const namesIn = ({ rows }) => rows.map(({ name }) => name.split(' ')[0]);
  const list = async (input) => namesIn(await aida.get('listTeam', input));

  beforeAll(async () => {
    const add = async (name, sponsor, parent, position, more = {}) => {
      const under = { sponsorId: people[sponsor].id, parentId: people[parent].id, position };
      people[name.split(' ')[0]] = await newMember(0, { name, under, ...more });
    };
    people.Aida = await newMember(0, { name: 'Aida Rahman' });
    people.Stranger = await newMember(0, { name: 'Stranger Lim' });
    await add('Bala Krishnan', 'Aida', 'Aida', 'left', { phone: '+60123456789' });
    await add('Chen 陈美玲', 'Aida', 'Aida', 'right', { level: 'silver' });
    await add('Dewi 100% Lim', 'Bala', 'Bala', 'left');
    await transact((context) => setActive(context, people.Chen.id, false));
    await indexTeams(db);
    [firstDay, secondDay] = [dayOf(clock.now), dayOf(advance(DAY))];
    await add('Eng Lim', 'Aida', 'Stranger', 'left');
    await add('Farid Osman', 'Stranger', 'Dewi', 'right');
    [aida, admin] = [await signedIn(people.Aida.id, no('Aida')), await newStaff()];
  });

  test('the placement chart shows three places, and nothing above the caller', async () => {
    const joinedAt = expect.any(String);
    const { member, rows } = await aida.get('getPlacementChart', {});
    expect(member).toEqual({
      ...{ memberNo: no('Aida'), name: 'Aida Rahman', levelName: expect.any(String) },
      ...{ state: 'active', joinedAt, childCount: 2 },
    });
    expect(rows).toMatchObject([
      { position: 'left', memberNo: no('Bala'), aboveNo: no('Aida'), childCount: 1 },
      { position: 'right', memberNo: no('Chen'), state: 'frozen', childCount: 0 },
      { position: 'third', aboveNo: no('Aida'), isOpen: true },
    ]);
    const below = await aida.get('getPlacementChart', { memberNo: ` ${no('Bala').toLowerCase()}` });
    expect(below.member.aboveNo).toBe(no('Aida'));
    expect(below.rows.map(({ isOpen }) => isOpen)).toEqual([undefined, true, false]);
  });

  test('the sponsor chart pages her recruits, earliest first', async () => {
    const first = await aida.get('getSponsorChart', { pageSize: 2 });
    expect([namesIn(first), first.total]).toEqual([['Bala', 'Chen'], 3]);
    expect(first.member).not.toHaveProperty('aboveNo');
    expect(namesIn(await aida.get('getSponsorChart', { pageSize: 2, page: 2 }))).toEqual(['Eng']);
  });

  test('a chart opens only those who are below her in its own tree', async () => {
    const statusOf = async (id, name) => (await aida.send(id, { memberNo: no(name) })).status;
    for (const [name, ...statuses] of [
      ['Farid', 200, 404, 200],
      ['Eng', 404, 200, 200],
      ['Stranger', 404, 404, 404],
    ]) {
      const ids = ['getPlacementChart', 'getSponsorChart', 'getTeamSummary'];
      expect(await Promise.all(ids.map((id) => statusOf(id, name))), name).toEqual(statuses);
    }
    const bala = await signedIn(people.Bala.id, no('Bala'));
    expect((await bala.send('getPlacementChart', { memberNo: no('Aida') })).status).toBe(404);
  });

  test('her team is listed by tree, area and day of joining', async () => {
    expect(await list({})).toEqual(['Farid', 'Dewi', 'Chen', 'Bala']);
    expect(await list({ order: 'ascending', pageSize: 3, page: 2 })).toEqual(['Farid']);
    expect(await list({ part: 'left' })).toEqual(['Farid', 'Dewi', 'Bala']);
    expect(await list({ part: 'third' })).toEqual([]);
    expect(await list({ part: 'sponsor' })).toEqual(['Eng', 'Dewi', 'Chen', 'Bala']);
    expect(await list({ part: 'direct' })).toEqual(['Eng', 'Chen', 'Bala']);
    expect(await list({ from: secondDay })).toEqual(['Farid']);
    expect(await list({ part: 'left', from: firstDay, to: firstDay })).toEqual(['Dewi', 'Bala']);
    expect(await list({ from: '2999-01-01' })).toEqual([]);
  });

  test('a row says where she is in that tree, and nothing private', async () => {
    const { rows } = await aida.with({ 'Accept-Language': 'en' }).get('listTeam', { part: 'left' });
    expect(rows[0]).toMatchObject({ aboveNo: no('Dewi'), position: 'right', distance: 3 });
    expect(rows[2]).toEqual({
      ...{ memberNo: no('Bala'), name: 'Bala Krishnan', levelName: 'Gold', state: 'active' },
      ...{ joinedAt: expect.any(String), aboveNo: no('Aida'), position: 'left', distance: 1 },
    });
  });

  test('a small team is searched for any part of a name or number', async () => {
    expect(await list({ search: ' LIM ' })).toEqual(['Dewi']);
    expect(await list({ search: '美玲' })).toEqual(['Chen']);
    expect(await list({ search: '%' })).toEqual(['Dewi']);
    expect(await list({ search: no('Bala').slice(2) })).toEqual(['Bala']);
    expect(await list({ search: no('Stranger') })).toEqual([]);
  });

  test('a large team is searched for a whole number, or the start of few enough names', async () => {
    const others = Array.from({ length: MOST_SEARCHED }, (_, at) => 1_000_000 + at);
    const large = new ListedTeam(new Map([people.Dewi.id, ...others].map((id) => [id, 1])));
    const find = async (text, on = db) =>
      (await searchTeam(on, large, EVERYBODY, text)).page(EVERYBODY, 0, 10);
    expect(await find('dewi 1')).toEqual([people.Dewi.id]);
    expect(await find(no('Dewi'))).toEqual([people.Dewi.id]);
    expect([await find('Lim'), await find('Bala'), await find(no('Bala'))]).toEqual([[], [], []]);

    const crowded = await db.startTransaction().execute();
    await sql`
      insert into users (account, account_key, name, role, created_at)
      select 'X' || n, 'x' || n, 'Dewi', 'member', now() from generate_series(1, 1000) n
    `.execute(crowded);
    const search = find('dewi', crowded).finally(() => crowded.rollback().execute());
    await expect(search).rejects.toThrow('errors.searchTooWide');
  });

  test('the statistics count both trees and each area', async () => {
    expect(await aida.get('getTeamSummary', {})).toMatchObject({
      ...{ directCount: 3, sponsorTeamSize: 4, placementTeamSize: 4, closedDay: null },
      areas: [
        { position: 'left', people: 3, layers: 3, volume: 0, carry: 0, waiting: 0 },
        { position: 'right', people: 1, layers: 1 },
        { position: 'third', people: 0, layers: 0 },
      ],
    });
    const newPeople = async (days) =>
      (await aida.get('getTeamGrowth', days)).rows.map((row) => row.newPeople);
    expect(await newPeople({ from: firstDay, to: firstDay })).toEqual([2, 1, 0]);
    expect(await newPeople({ from: secondDay, to: secondDay })).toEqual([1, 0, 0]);
    const refusal = async (days) => (await aida.send('getTeamGrowth', days)).error;
    expect(await refusal({ from: firstDay })).toBe('team.periodRequired');
    expect(await refusal({ from: secondDay, to: firstDay })).toBe('dates.reversed');
  });

  test('staff open any member’s team, and can go above her', async () => {
    const memberNo = no('Aida');
    expect((await admin.get('getAnyPlacementChart', { memberNo })).member.aboveNo).toMatch(/^F/);
    expect((await admin.get('getAnySponsorChart', { memberNo })).total).toBe(3);
    expect(await admin.get('listAnyTeam', { memberNo })).toEqual(await aida.get('listTeam', {}));
    expect((await admin.get('getAnyTeamSummary', { memberNo })).placementTeamSize).toBe(4);
    expect((await admin.send('getAnyTeamSummary', { memberNo: admin.account })).status).toBe(404);
  });
});
