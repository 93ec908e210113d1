// Times one day's close on PostgreSQL against a baseline, and `rattan simulate` on the same company.
// Usage: npm run bench:close -- [--members 100000,1000000] [--depth 100000] [--shapes bushy,deep] [--rounds 3]
import { parseArgs } from 'node:util';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { measureCompany, type Figures } from './close/measureCompany.ts';
import { judge, printMachine } from './support/judge.ts';

const MOST_TIMES_BASELINE = 3;
const MOST_MEGABYTES = 1500;
/** Ten times the members may take twelve times as long. */
const MOST_GROWTH = 1.2;

const { values } = parseArgs({
  options: {
    members: { type: 'string', default: '100000,1000000' },
    depth: { type: 'string', default: '100000' },
    shapes: { type: 'string', default: 'bushy,deep' },
    rounds: { type: 'string', default: '3' },
  },
});
const sizes = values.members.split(',').map(Number);
const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

function report(shape: string, companies: Figures[]): void {
  console.table(
    companies.map(({ members, lines, carries, close, baseline, simulate }) => ({
      ...{ shape, members, lines, carries },
      close: seconds(close.milliseconds),
      baseline: seconds(baseline.milliseconds),
      memory: `${Math.round(close.megabytes)} MB`,
      'longest pause': `${Math.round(close.longestPause)} ms`,
      simulate: seconds(simulate.milliseconds),
    })),
  );
  for (const [index, { members, close, baseline, simulate }] of companies.entries()) {
    const name = `${shape}, ${members} members`;
    judge(`${name}, times the baseline`, close.milliseconds / baseline.milliseconds, {
      most: MOST_TIMES_BASELINE,
    });
    judge(`${name}, megabytes`, close.megabytes, { most: MOST_MEGABYTES });
    const smaller = companies[index - 1];
    if (!smaller) continue;
    const most = (members / smaller.members) * MOST_GROWTH;
    judge(`${name}, growth of the close`, close.milliseconds / smaller.close.milliseconds, {
      most,
    });
    judge(`${name}, growth of simulate`, simulate.milliseconds / smaller.simulate.milliseconds, {
      most,
    });
  }
}

printMachine();
const postgres = await startPostgres();
try {
  for (const shape of values.shapes.split(',')) {
    const legDepth = shape === 'deep' ? Number(values.depth) : undefined;
    const companies: Figures[] = [];
    for (const members of sizes) {
      companies.push(
        await measureCompany(postgres.url, { members, legDepth }, Number(values.rounds)),
      );
    }
    report(shape, companies);
  }
} finally {
  await postgres.stop();
}
