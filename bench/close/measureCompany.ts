import assert from 'node:assert';
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { printScenario } from '../../src/server/close/history/printScenario.ts';
import type { Db } from '../../src/server/db/Db.ts';
import { addDays, startOf, type Day } from '../../src/server/time/days.ts';
import { seedTree, type Seed } from '../../src/server/seed/seedTree.ts';
import { withDatabase } from '../support/withDatabase.ts';
import type { Measure } from './measure.ts';

const FOUNDED = '2026-03-01';

export interface Figures {
  members: number;
  lines: number;
  carries: number;
  close: Measure;
  baseline: Measure;
  simulate: Measure;
}

/**
 * Founds a company and closes its first day. Then each round is a day on which 2% order. The round
 * whose close takes the middle time is reported, with the most memory that any took.
 */
export function measureCompany(
  server: string,
  seed: Omit<Seed, 'day'>,
  rounds: number,
): Promise<Figures> {
  return withDatabase(server, async (db, url) => {
    console.error(`Seeding ${seed.members} members`);
    await seedTree(db, { ...seed, day: FOUNDED });
    await order(db, FOUNDED);
    await closeDueDays({ db, now: startOf(addDays(FOUNDED, 1)) });
    const simulate = await measureSimulate(db);

    const days = [];
    for (let round = 1; round <= rounds; round += 1) {
      const day = addDays(FOUNDED, round);
      await order(db, day);
      const close = await measure(db, 'close', url, day);
      const baseline = await measure(db, 'baseline', url, day);
      console.error(`${day}: ${JSON.stringify({ close, baseline })}`);
      days.push({ close, baseline, ...(await countRows(db, day)) });
    }
    const megabytes = Math.max(...days.map(({ close }) => close.megabytes));
    const middle = days.sort((a, b) => a.close.milliseconds - b.close.milliseconds)[rounds >> 1];
    assert(middle && middle.lines > 0, 'a close has paid something');
    return { members: seed.members, ...middle, close: { ...middle.close, megabytes }, simulate };
  });
}

/** One member in fifty orders, half of them a package. A hash of the day picks them. */
async function order(db: Db, day: Day): Promise<void> {
  await sql`
    insert into volumes (
      order_no, member_id, kind, pv, center_id, level, paid_at, window_ends_on, counts_on
    )
    select ${day} || '/' || id, id,
      case when dice % 2 = 0 then 'package' else 'repeat' end, 10000 + dice % 190000,
      case when dice % 8 = 0 then 1 + dice % 97 end, case when dice % 2 = 0 then level end,
      ${startOf(day)}, ${day}::text::date, ${day}::text::date
    from members, lateral (select ('x' || left(md5(${day} || id), 7))::bit(28)::integer) as roll (dice)
    where dice / 8 % 50 = 0
    order by dice`.execute(db);
  await sql`analyze`.execute(db);
}

async function measureSimulate(db: Db): Promise<Measure> {
  const folder = await mkdtemp(path.join(tmpdir(), 'rattan-bench-'));
  try {
    const file = path.join(folder, 'scenario.json');
    await writeFile(file, printScenario({ db, now: new Date() }));
    return await measure(db, 'simulate', file);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Each measure has a process of its own, for its memory, and inherits no unwritten pages. */
async function measure(db: Db, ...job: string[]): Promise<Measure> {
  await sql`checkpoint`.execute(db);
  const script = path.join(import.meta.dirname, 'measure.ts');
  const { stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', script, ...job],
    {
      maxBuffer: Infinity,
    },
  );
  return JSON.parse(stderr) as Measure;
}

async function countRows(db: Db, day: Day): Promise<{ lines: number; carries: number }> {
  return db
    .selectNoFrom([
      sql<number>`(select count(*)::integer from award_lines where day = ${day})`.as('lines'),
      sql<number>`(select count(*)::integer from area_days where day = ${day})`.as('carries'),
    ])
    .executeTakeFirstOrThrow();
}
