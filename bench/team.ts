// Times the trees' and teams' calls in a small database and a large one, which take turns.
// Usage: npm run bench:team -- [--depth 50000] [--members 1000000] [--rounds 200] [--chain-only]
import assert from 'node:assert';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import { packageRoot } from '../generators/packageRoot.ts';
import { startSession } from '../src/server/auth/sessions.ts';
import type { Db } from '../src/server/db/Db.ts';
import { inTransaction } from '../src/server/db/inTransaction.ts';
import { recordVolume } from '../src/server/history/volumes.ts';
import { createMember } from '../src/server/members/createMember.ts';
import type { OperationId } from '../src/server/operations/Handler.ts';
import { startServer } from '../src/server/start/startServer.ts';
import { indexTeams } from '../src/server/team/indexTeams.ts';
import { addDays, dayOf } from '../src/server/time/days.ts';
import { outerPlace } from '../src/server/trees/places.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { memberNoOf, seedTree, type Seed } from './support/seedTree.ts';
import { timeInTurns, type Timing } from './support/timeInTurns.ts';
import { withDatabase } from './support/withDatabase.ts';

const TARGET = 2;
const SHALLOW = 10;
/** One in so many members joins and orders after the index was written. */
const NEWCOMERS = 1000;

const { values } = parseArgs({
  options: {
    depth: { type: 'string', default: '50000' },
    members: { type: 'string', default: '1000000' },
    'chain-only': { type: 'boolean' },
    rounds: { type: 'string', default: '200' },
  },
});
const [depth, members, rounds] = [+values.depth, +values.members, +values.rounds];
const now = new Date();
const day = addDays(dayOf(now), -1);
const soon = addDays(day, 10);

/** A seeded database in which a fifth have an order waiting, served, with the first member signed in. */
interface Site {
  db: Db;
  members: number;
  ask: (id: OperationId, input: object) => Promise<void>;
}

type Work = (site: Site) => Promise<unknown>;

function withSite(seed: Seed, work: (site: Site) => Promise<void>): Promise<void> {
  return withDatabase(postgres.url, async (db, url) => {
    console.error(`Seeding ${seed.members} members`);
    await seedTree(db, seed);
    await sql`
      insert into volumes (order_no, member_id, kind, pv, paid_at, window_ends_on, counts_on)
      select id, id, 'repeat', 10000, ${now}, ${soon}, ${soon} from members where id % 5 = 0
    `.execute(db);
    const start = performance.now();
    await indexTeams(db);
    console.error(`Indexed them in ${Math.round(performance.now() - start)} ms`);

    const server = await startServer({
      ...{ project: packageRoot, database: { url }, host: '127.0.0.1', port: 0, demo: false },
      ...{ clock: () => now, log: { level: 'error', stream: process.stderr } },
    });
    const key = await startSession({ db, now }, 1);
    async function ask(id: OperationId, input: object): Promise<void> {
      const { path } = server.platform.project.contract.operations.get(id) ?? {};
      const answer = await fetch(`${server.url}${path}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(input),
      });
      assert.equal(answer.status, 200, await answer.text());
    }
    await work({ db, members: seed.members, ask }).finally(server.stop);
  });
}

function withSites(seeds: [Seed, Seed], work: (sites: Site[]) => Promise<void>): Promise<void> {
  return withSite(seeds[0], (small) => withSite(seeds[1], (large) => work([small, large])));
}

async function compare(
  title: string,
  sites: Site[],
  measure: keyof Timing,
  works: Record<string, Work>,
): Promise<void> {
  console.log(`\n${title}, ${measure} in ms`);
  for (const [name, work] of Object.entries(works)) {
    const timings = await timeInTurns(
      rounds,
      sites.map((site) => () => work(site)),
    );
    const [small = NaN, large = NaN] = timings.map((timing) => timing[measure]);
    const figures = [small, large, large / small].map((one) => one.toFixed(2).padStart(8));
    const isMet = large / small <= TARGET;
    console.log(`${name.padEnd(34)}${figures.join('')} ×${isMet ? '' : '  over the target'}`);
    if (!isMet) process.exitCode = 1;
  }
}

let joined = 0;

/** Places a new member, who has no password, at the outer left of somebody's team. */
function placeUnder(outside: Db, sponsorId: number): Promise<number> {
  return inTransaction(outside, async (db) => {
    const under = { sponsorId, ...(await outerPlace(db, sponsorId, 'left')) };
    const member = { account: `N${(joined += 1)}`, name: 'Newcomer', level: 'member', under };
    return createMember({ db, now }, member);
  });
}

/** Places her as far as the commit, and takes that back, so that a short chain stays short. */
async function tryPlacing({ db }: Site): Promise<void> {
  const trial = await db.startTransaction().execute();
  await placeUnder(trial, 1).finally(() => trial.rollback().execute());
}

async function compareDepths(sites: Site[]): Promise<void> {
  await compare(`A chain ${SHALLOW} deep, and one ${depth} deep`, sites, 'median', {
    'Find the outer free place': ({ db }) => outerPlace(db, 1, 'left'),
    'Find it and place a member': tryPlacing,
    'Open the last member’s chart': ({ ask, members: last }) =>
      ask('getPlacementChart', { memberNo: memberNoOf(last) }),
  });
}

async function compareSizes(shape: string, sites: Site[]): Promise<void> {
  for (const { db, members: size } of sites) {
    for (let id = NEWCOMERS; id <= size; id += NEWCOMERS) {
      const memberId = await placeUnder(db, id);
      const order = { orderNo: `N${id}`, memberId, pv: 10_000n, windowEndsOn: soon };
      await inTransaction(db, (paying) =>
        recordVolume(
          { db: paying, now },
          { ...order, kind: 'repeat', centerId: null, level: null },
        ),
      );
    }
    await sql`vacuum analyze team_arrivals, waiting_changes`.execute(db);
  }
  const month = { from: addDays(day, -30), to: day };
  const middle = ({ members: size }: Site): string => memberNoOf(size / 2);
  await compare(`${members / 10} members, and ${members}, ${shape}`, sites, 'p95', {
    'Placement chart': ({ ask }) => ask('getPlacementChart', {}),
    'Placement chart, far down': (site) =>
      site.ask('getPlacementChart', { memberNo: middle(site) }),
    'Sponsor chart': ({ ask }) => ask('getSponsorChart', {}),
    'My team': ({ ask }) => ask('listTeam', {}),
    'My team, a middle page': ({ ask, members: size }) => ask('listTeam', { page: size / 40 }),
    'My team, an area in a month': ({ ask }) => ask('listTeam', { part: 'left', ...month }),
    'My team, direct referrals': ({ ask }) => ask('listTeam', { part: 'direct' }),
    'Search by number': (site) => site.ask('listTeam', { search: middle(site) }),
    'Search by name': ({ ask, members: size }) =>
      ask('listTeam', { search: `Member ${size / 20}` }),
    Statistics: ({ ask }) => ask('getTeamSummary', {}),
    'Statistics, a month’s growth': ({ ask }) => ask('getTeamGrowth', month),
  });
}

const postgres = await startPostgres();
try {
  const [{ model } = { model: '?' }] = cpus();
  console.log(`${rounds} rounds, on ${cpus().length} cores of ${model}, Node ${process.version}`);
  const chain = (length: number): Seed => ({ members: length + 1, legDepth: length + 1, day });
  await withSites([chain(SHALLOW), chain(depth)], compareDepths);

  for (const legDepth of values['chain-only'] ? [] : [undefined, members / 10]) {
    const seed = (size: number): Seed => ({ members: size, legDepth, day, days: 365 });
    const shape = legDepth ? `with legs ${legDepth} deep` : 'bushy';
    await withSites([seed(members / 10), seed(members)], (sites) => compareSizes(shape, sites));
  }
} finally {
  await postgres.stop();
}
