// Times an import from its upload to its last row, dry run included, each size in a process of its own.
// Usage: npm run bench:import -- [--rows 100000]
import assert from 'node:assert';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parseArgs, promisify } from 'node:util';
import { packageRoot } from '../generators/packageRoot.ts';
import { textCell } from '../src/contract/export/Cell.ts';
import { audit } from '../src/server/audit/audit.ts';
import { writeXlsx } from '../src/server/exports/xlsx/writeXlsx.ts';
import { runImports } from '../src/server/imports/runImports.ts';
import { MEGABYTE } from '../src/server/operations/Upload.ts';
import { startServer } from '../src/server/start/startServer.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { withDatabase } from './support/withDatabase.ts';

const MOST_GROWTH = 12;
const MOST_MEGABYTES = 1024;
const HEADER =
  'memberNo name level sponsorNo parentNo position phone email idNumber joinedOn bonus order carryLeft';

interface Figures {
  seconds: number;
  megabytes: number;
}

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: '100000' },
    format: { type: 'string' },
    url: { type: 'string' },
  },
});

/** Half are a bushy tree and half one leg below it, written from the bottom up. */
function* linesOf(count: number): Generator<string[]> {
  yield HEADER.split(' ');
  for (let id = count; id >= 1; id -= 1) {
    const isInLeg = id > count / 2;
    const above = id === 1 ? '' : `A${isInLeg ? id - 1 : id >> 1}`;
    const position = id === 1 ? '' : isInLeg || id % 2 === 0 ? 'left' : 'right';
    const digits = String(id).padStart(7, '0');
    const myKad = `${String(Math.floor(id / 10_000) + 70)}0131-14-${digits.slice(3)}`;
    const contact = [`012-${digits}`, `member${id}@example.com`];
    yield [
      `A${id}`,
      `Member ${id} 陈美玲`,
      'gold',
      above,
      above,
      position,
      ...contact,
      myKad,
      '31/01/2024',
      '1200.50',
      '300',
      '80',
    ];
  }
}

async function fileOf(count: number, format: string): Promise<Buffer> {
  if (format === 'csv')
    return Buffer.from([...linesOf(count)].map((cells) => cells.join()).join('\n'));
  const batches = Readable.from(linesOf(count)).map((cells: string[]) => [
    { cells: cells.map(textCell) },
  ]);
  return buffer(writeXlsx('Members', batches));
}

/** The file comes on standard input, so that making it is no part of this process's memory. */
async function measure(url: string, count: number): Promise<Figures> {
  const bytes = await buffer(process.stdin);
  const server = await startServer({
    ...{ project: packageRoot, database: { url }, host: '127.0.0.1', port: 0, demo: false },
    ...{ clock: () => new Date(), log: { level: 'silent', stream: process.stderr } },
  });
  const { platform } = server;
  const admin = await platform.as({ ...platform.call(), idempotencyKey: randomUUID() }, 1);
  const file = { read: () => Promise.resolve({ name: 'members', bytes }) };

  const start = performance.now();
  const { id } = await platform.operations.invoke(admin, 'uploadImport', { file });
  await runImports(platform);
  await platform.operations.invoke(admin, 'confirmImport', { id });
  await runImports(platform);
  const seconds = (performance.now() - start) / 1000;

  const { status, rows } = await platform.operations.invoke(admin, 'getImport', { id });
  assert.deepEqual({ status, rows }, { status: 'done', rows: count });
  assert.deepEqual(
    (await audit(platform.db)).filter(({ passed }) => !passed),
    [],
  );
  await server.stop();
  return { seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / MEGABYTE };
}

async function compare(serverUrl: string, format: string): Promise<void> {
  const inOwnProcess = (count: number): Promise<Figures> =>
    withDatabase(serverUrl, async (_, url) => {
      const options = ['--url', url, '--rows', String(count)];
      const script = [...process.execArgv, import.meta.filename];
      const running = promisify(execFile)(process.execPath, [...script, ...options]);
      running.child.stdin?.end(await fileOf(count, format));
      const figures = JSON.parse((await running).stdout) as Figures;
      console.log(
        `${format}, ${count} rows: ${figures.seconds.toFixed(1)} s, ${Math.round(figures.megabytes)} MB`,
      );
      return figures;
    });
  const [small, large] = [await inOwnProcess(+values.rows / 10), await inOwnProcess(+values.rows)];
  const growth = large.seconds / small.seconds;
  console.log(
    `${format}: ${growth.toFixed(1)} times as long (target ${MOST_GROWTH}, within ${MOST_MEGABYTES} MB)`,
  );
  if (growth > MOST_GROWTH || large.megabytes > MOST_MEGABYTES) process.exitCode = 1;
}

if (values.url) {
  console.log(JSON.stringify(await measure(values.url, +values.rows)));
} else {
  const postgres = await startPostgres();
  try {
    for (const format of values.format ? [values.format] : ['csv', 'xlsx'])
      await compare(postgres.url, format);
  } finally {
    await postgres.stop();
  }
}
