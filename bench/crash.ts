// Kills `rattan serve` again and again under money traffic, and checks the books that are left.
// Usage: npm run bench:crash -- [--kills 100] [--seed 2026] [--databases embedded,postgres] [--sabotage]
import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { DatabaseLocation } from '../src/server/db/openDatabase.ts';
import { CrashRun, type Moment } from '../tests/support/crash/CrashRun.ts';
import { writeBareProject } from '../tests/support/crash/writeBareProject.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { withDatabase } from './support/withDatabase.ts';

const MOMENTS: Moment[] = [
  ...(['random', 'closing', 'random', 'committed', 'random'] as const),
  ...(['closing', 'random', 'starting', 'random', 'closing'] as const),
];

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    seed: { type: 'string', default: '2026' },
    databases: { type: 'string', default: 'embedded,postgres' },
    sabotage: { type: 'boolean', default: false },
  },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
if (![kills, seed].every(Number.isInteger))
  throw new Error('--kills and --seed are whole numbers.');

const project = await writeBareProject();
process.on('exit', () => rmSync(project, { recursive: true }));

type Figures = Record<string, number>;

async function crash(database: DatabaseLocation): Promise<Figures> {
  const began = performance.now();
  const run = await CrashRun.begin(database, project, seed);
  for (let kill = 0; kill < kills; kill += 1) {
    const moment = MOMENTS[kill % MOMENTS.length] ?? 'random';
    await run.kill(moment);
    console.error(`Kill ${kill + 1} of ${kills}: ${moment}`);
  }
  const { faults, daysClosed, awardLines } = await run.finish({ isSabotaged: values.sabotage });
  for (const fault of faults) console.log(`FAULT  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;

  const { acknowledged, counts } = run.traffic;
  return {
    'Kills at a random instant': run.kills.random,
    'Kills inside a close': run.kills.closing,
    'Kills between commit and answer': run.kills.committed,
    'Kills during the start': run.kills.starting,
    'Operations acknowledged': acknowledged.length,
    'Operations refused': counts.refused,
    'Calls cut off and retried': counts.cutOff,
    'Of those, done already': counts.doneAlready,
    'Old keys sent again': counts.repeated,
    'Days closed': daysClosed,
    'Award lines': awardLines,
    Faults: faults.length,
    Seconds: Math.round((performance.now() - began) / 1000),
  };
}

const runs: Record<string, () => Promise<Figures>> = {
  async embedded() {
    const folder = await mkdtemp(path.join(tmpdir(), 'rattan-crash-'));
    return crash({ folder }).finally(() => rm(folder, { recursive: true }));
  },
  async postgres() {
    const server = await startPostgres();
    return withDatabase(server.url, (_, url) => crash({ url })).finally(server.stop);
  },
};

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, seed ${seed}`);
const summary: Record<string, Figures> = {};
for (const name of values.databases.split(',')) {
  const run = runs[name];
  if (!run) throw new Error(`--databases takes ${Object.keys(runs).join(' and ')}.`);
  for (const [figure, value] of Object.entries(await run())) (summary[figure] ??= {})[name] = value;
}
console.table(summary);
