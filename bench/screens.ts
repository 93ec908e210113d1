// Records the calls of each member's screen in Chromium, at a tenth of the members and at all of them.
// Then each call takes turns with its twin and with a bare route.
// Usage: npm run bench:screens -- [--members 1000000] [--shapes bushy,deep] [--rounds 60] [--urls SMALL,LARGE]
// With --urls, two databases that `rattan seed` has filled are used and kept, for profiling.
import assert from 'node:assert';
import { parseArgs } from 'node:util';
import type { Db } from '../src/server/db/Db.ts';
import { openDatabase } from '../src/server/db/openDatabase.ts';
import { seedCompany } from '../src/server/seed/seedCompany.ts';
import { launchBrowser } from '../tests/support/browser/launchBrowser.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { callsOf } from './screens/callsOf.ts';
import type { Recorded } from './screens/recordCalls.ts';
import { visitorsOf } from './screens/visitors.ts';
import { judge, median, printMachine } from './support/judge.ts';
import { placeUnder } from './support/placeUnder.ts';
import { timeInTurns } from './support/timeInTurns.ts';
import { withDatabase } from './support/withDatabase.ts';
import { RATTAN, withServer } from './support/withServer.ts';

const [MOST_GROWTH, MOST_TIMES_BARE] = [2, 20];
/** One in so many members has joined since the index of teams was written. */
const NEWCOMERS = 1000;

const { values } = parseArgs({
  options: {
    members: { type: 'string', default: '1000000' },
    shapes: { type: 'string', default: 'bushy,deep' },
    rounds: { type: 'string', default: '60' },
    urls: { type: 'string' },
  },
});
const [small, large] = [+values.members / 10, +values.members];

interface Site {
  db: Db;
  databaseUrl: string;
  members: number;
}

/** By visitor, and then by name. */
type Calls = Map<string, Map<string, Recorded>>;

async function send({ url, ...request }: Recorded): Promise<void> {
  const answer = await fetch(url, request);
  assert.equal(answer.status, 200, await answer.text());
}

function withCalls(site: Site, work: (calls: Calls) => Promise<void>): Promise<void> {
  return withServer(RATTAN, site.databaseUrl, async ({ url }) => {
    const calls: Calls = new Map();
    const browser = await launchBrowser();
    try {
      for (const [who, visitor] of Object.entries(await visitorsOf(site.db, site.members))) {
        calls.set(who, await callsOf(browser, { db: site.db, url }, visitor));
      }
    } finally {
      await browser.close();
    }
    await work(calls);
  });
}

async function compare(title: string, bare: Recorded, few: Calls, many: Calls): Promise<void> {
  for (const [who, calls] of many) {
    const rows = [];
    for (const [name, call] of calls) {
      // A call that the browser repeats by the clock may fall on another screen there.
      const twin = few.get(who)?.get(name);
      if (!twin) continue;
      const works = [bare, twin, call].map((one) => () => send(one));
      const timings = await timeInTurns(+values.rounds, works);
      const [floor = NaN, before = NaN, after = NaN] = timings.map(({ p95 }) => p95);
      rows.push({ name, floor, before, after });
    }
    const floor = median(rows.map((row) => row.floor));
    console.log(
      `\n${title}, ${who}: p95 in ms at ${small} and ${large}, growth, times the bare route`,
    );
    for (const { name, before, after } of rows.toSorted((a, b) => b.after - a.after)) {
      const figures = [before, after, after / before, after / floor];
      console.log(name.padEnd(50) + figures.map((one) => one.toFixed(1).padStart(8)).join(''));
    }
    console.log(`${rows.length} of ${calls.size} calls. The bare route: ${floor.toFixed(2)} ms.`);
    const growth = Math.max(...rows.map(({ before, after }) => after / before));
    const slowest = Math.max(...rows.map(({ after }) => after));
    judge(`${title}, ${who}, the most growth`, growth, { most: MOST_GROWTH });
    judge(`${title}, ${who}, times the bare route`, slowest / floor, { most: MOST_TIMES_BARE });
  }
}

function measure(title: string, smaller: Site, larger: Site): Promise<void> {
  return withServer(['bench/calls/bareServer.js'], larger.databaseUrl, ({ url }) => {
    const bare = { url: `${url}/rows`, method: 'POST', headers: {}, body: null };
    return withCalls(smaller, (few) =>
      withCalls(larger, (many) => compare(title, bare, few, many)),
    );
  });
}

function withSeeded(
  server: string,
  company: { members: number; legDepth: number | undefined },
  work: (site: Site) => Promise<void>,
): Promise<void> {
  const { members } = company;
  return withDatabase(server, async (db, databaseUrl) => {
    await seedCompany({ db, now: new Date() }, { ...company, days: 3 }, console.error);
    for (let id = NEWCOMERS; id <= members; id += NEWCOMERS) await placeUnder(db, id);
    await work({ db, databaseUrl, members });
  });
}

async function measureGiven([smallUrl = '', largeUrl = '']: string[]): Promise<void> {
  const open = async (databaseUrl: string, members: number): Promise<Site> => ({
    ...{ db: await openDatabase({ url: databaseUrl }), databaseUrl, members },
  });
  const sites = [await open(smallUrl, small), await open(largeUrl, large)] as const;
  await measure('given', ...sites).finally(() => Promise.all(sites.map(({ db }) => db.destroy())));
}

async function measureShapes(server: string): Promise<void> {
  for (const shape of values.shapes.split(',')) {
    const sized = (members: number): { members: number; legDepth: number | undefined } => ({
      ...{ members, legDepth: shape === 'deep' ? members / 10 : undefined },
    });
    await withSeeded(server, sized(small), (smaller) =>
      withSeeded(server, sized(large), (larger) => measure(shape, smaller, larger)),
    );
  }
}

printMachine();
if (values.urls) await measureGiven(values.urls.split(','));
else {
  const postgres = await startPostgres();
  await measureShapes(postgres.url).finally(postgres.stop);
}
