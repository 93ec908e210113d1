// Times placing a member and opening her chart in a short chain and a long one, which take turns.
// Usage: npm run bench:team -- [--depth 50000] [--rounds 200]
import { parseArgs } from 'node:util';
import { startSession } from '../src/server/auth/sessions.ts';
import { closeDueDays } from '../src/server/close/closeDueDays.ts';
import type { Db } from '../src/server/db/Db.ts';
import { memberNoOf, seedTree } from '../src/server/seed/seedTree.ts';
import { addDays, dayOf } from '../src/server/time/days.ts';
import { outerPlace } from '../src/server/trees/places.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { judge, printMachine } from './support/judge.ts';
import { placeUnder } from './support/placeUnder.ts';
import { timeInTurns } from './support/timeInTurns.ts';
import { withDatabase } from './support/withDatabase.ts';
import { ask, RATTAN, withServer } from './support/withServer.ts';

const SHALLOW = 10;
const CHART = '/app/conectChartService/showMemberChart.do';

const { values } = parseArgs({
  options: {
    depth: { type: 'string', default: '50000' },
    rounds: { type: 'string', default: '200' },
  },
});

interface Chain {
  db: Db;
  openLastChart: () => Promise<unknown>;
}

function withChain(depth: number, work: (chain: Chain) => Promise<void>): Promise<void> {
  return withDatabase(postgres.url, async (db, url) => {
    const [now, members] = [new Date(), depth + 1];
    await seedTree(db, { members, legDepth: members, day: addDays(dayOf(now), -1) });
    // A close writes the index of teams, and leaves the server none to begin.
    await closeDueDays({ db, now });
    const key = await startSession({ db, now }, 1);
    const last = { memberNo: memberNoOf(members) };
    await withServer(RATTAN, url, (server) =>
      work({ db, openLastChart: () => ask(server.url + CHART, key, last) }),
    );
  });
}

const WORKS: Record<string, (chain: Chain) => Promise<unknown>> = {
  'Find the outer free place': ({ db }) => outerPlace(db, 1, 'left'),
  // As far as the commit, so that a short chain stays short.
  async 'Find it and place a member'({ db }) {
    const trial = await db.startTransaction().execute();
    await placeUnder(trial, 1).finally(() => trial.rollback().execute());
  },
  'Open the last member’s chart': ({ openLastChart }) => openLastChart(),
};

async function compare(chains: Chain[]): Promise<void> {
  for (const [name, work] of Object.entries(WORKS)) {
    const works = chains.map((chain) => () => work(chain));
    const timings = await timeInTurns(+values.rounds, works);
    const [short = NaN, long = NaN] = timings.map(({ median }) => median);
    judge(`${name}, ${long.toFixed(2)} ms against ${short.toFixed(2)}`, long / short, { most: 2 });
  }
}

printMachine();
const postgres = await startPostgres();
await withChain(SHALLOW, (short) =>
  withChain(+values.depth, (long) => compare([short, long])),
).finally(postgres.stop);
