// Counts a signed-in list's answers a second, in turns with a bare route's, and then exports 100,000
// rows while that list is asked for. It needs wrk.
// Usage: npm run bench:calls -- [--seconds 8] [--rounds 3]
import assert from 'node:assert';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { sql } from 'kysely';
import { startSession } from '../src/server/auth/sessions.ts';
import { readWorkbook } from '../src/server/imports/sheet/workbook/readWorkbook.ts';
import type { Data } from '../src/server/operations/Handler.ts';
import { dayOf } from '../src/server/time/days.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { giveMovements } from './calls/giveMovements.ts';
import { judge, median, printMachine } from './support/judge.ts';
import { seedTree } from '../src/server/seed/seedTree.ts';
import { withDatabase } from './support/withDatabase.ts';
import { ask, RATTAN, withServer, type Server } from './support/withServer.ts';

const LIST = '/app/rewardLogService/getDataList.do';
const [LISTED, EXPORTED] = [50, 100_000];

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '8' }, rounds: { type: 'string', default: '3' } },
});

async function rateOf(url: string, key: string, seconds: number): Promise<number> {
  const { stdout } = await promisify(execFile)('wrk', [
    ...['--threads=1', '--connections=8', `--duration=${seconds}s`],
    ...[`--script=${path.join(import.meta.dirname, 'calls/post.lua')}`],
    ...[`--header=Authorization: Bearer ${key}`, url],
  ]);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  return Number(/^Requests\/sec:\s*([\d.]+)/m.exec(stdout)?.[1]);
}

async function compareLists(rattan: Server, bare: Server, key: string): Promise<void> {
  const { rows, total } = await ask<Data<'listMovements'>>(rattan.url + LIST, key);
  assert.deepEqual([rows.length, total], [20, LISTED]);
  const ratios: number[] = [];
  // The first round only warms both up.
  for (let round = 0; round <= +values.rounds; round += 1) {
    const ours = await rateOf(rattan.url + LIST, key, +values.seconds);
    const theirs = await rateOf(`${bare.url}/rows`, key, +values.seconds);
    if (round === 0) continue;
    console.log(`Answers a second: list ${Math.round(ours)}, bare route ${Math.round(theirs)}`);
    ratios.push(ours / theirs);
  }
  judge('A signed-in list, times the bare route', median(ratios), { least: 0.5 });
}

async function measureExport(rattan: Server, key: string, otherKey: string): Promise<void> {
  await ask(rattan.url + LIST, otherKey);
  await setTimeout(2000);
  const idle = rattan.megabytes().now;
  rattan.forgetPeak();

  const start = performance.now();
  let file: Uint8Array | undefined;
  const exporting = fetch(`${rattan.url}/fileExport?page=wallet/movements&block=list`, {
    headers: { Authorization: `Bearer ${key}` },
  }).then(async (answer) => (file = new Uint8Array(await answer.arrayBuffer())));
  const waits: number[] = [];
  while (!file) {
    const asked = performance.now();
    await ask(rattan.url + LIST, otherKey);
    waits.push(Math.round(performance.now() - asked));
    await setTimeout(20);
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const { peak } = rattan.megabytes();

  const [grid = []] = await readWorkbook(await exporting);
  assert.equal(grid.length, EXPORTED + 2, 'a header, every row and the summary');
  console.log(`Exported ${EXPORTED} rows in ${seconds} s, from ${Math.round(idle)} MB when idle.`);
  console.log(
    `Meanwhile ${waits.length} calls took ${median(waits)} ms, and at most ${Math.max(...waits)}.`,
  );
  judge('The export, megabytes above idle', peak - idle, { most: 300 });
}

printMachine();
const postgres = await startPostgres();
await withDatabase(postgres.url, async (db, url) => {
  const now = new Date();
  await seedTree(db, { members: 1000, day: dayOf(now) });
  await giveMovements(db, 2, EXPORTED);
  await giveMovements(db, 1, LISTED);
  await sql`vacuum analyze`.execute(db);
  const [key, exporter] = [await startSession({ db, now }, 1), await startSession({ db, now }, 2)];

  await withServer(RATTAN, url, async (rattan) => {
    // First, while the heap is as small as it ever is.
    await measureExport(rattan, exporter, key);
    await withServer(['bench/calls/bareServer.js'], url, (bare) => compareLists(rattan, bare, key));
  });
}).finally(postgres.stop);
