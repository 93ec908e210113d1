// Times an import from its upload to its last row, dry run included, each size on a server of its own.
// Usage: npm run bench:import -- [--rows 100000] [--format csv]
import assert from 'node:assert';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { textCell } from '../src/contract/export/Cell.ts';
import { audit } from '../src/server/audit/audit.ts';
import { startSession } from '../src/server/auth/sessions.ts';
import { writeXlsx } from '../src/server/exports/xlsx/writeXlsx.ts';
import type { Data } from '../src/server/operations/Handler.ts';
import { startPostgres } from '../tests/support/server/startPostgres.ts';
import { judge, printMachine } from './support/judge.ts';
import { withDatabase } from './support/withDatabase.ts';
import { ask, RATTAN, withServer } from './support/withServer.ts';

const HEADER =
  'memberNo name level sponsorNo parentNo position phone email idNumber joinedOn bonus order carryLeft';

interface Figures {
  seconds: number;
  megabytes: number;
}

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '100000' }, format: { type: 'string' } },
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

/** Uploads a file, waits for its dry run, confirms it, and gives how many rows came in. */
async function importFile(url: string, key: string, file: Buffer): Promise<unknown> {
  const form = new FormData();
  form.append('file', new Blob([file]), 'members');
  const { id } = await ask<Data<'uploadImport'>>(`${url}/fileImport`, key, form);
  async function outcome(): Promise<Data<'getImport'>> {
    for (;;) {
      const now = await ask<Data<'getImport'>>(`${url}/app/importService/viewDetail.do`, key, {
        id,
      });
      if (now.status !== 'checking' && now.status !== 'importing') return now;
      await setTimeout(250);
    }
  }
  assert.equal((await outcome()).status, 'ready');
  await ask(`${url}/app/importService/confirm.do`, key, { id });
  const { status, rows } = await outcome();
  assert.equal(status, 'done');
  return rows;
}

async function measure(format: string, count: number): Promise<Figures> {
  const file = await fileOf(count, format);
  return withDatabase(postgres.url, (db, databaseUrl) =>
    withServer(RATTAN, databaseUrl, async (server) => {
      const key = await startSession({ db, now: new Date() }, 1);
      const start = performance.now();
      assert.equal(await importFile(server.url, key, file), count);
      const seconds = (performance.now() - start) / 1000;
      const megabytes = server.megabytes().peak;
      console.log(`${format}, ${count} rows: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
      assert(
        (await audit(db)).every(({ passed }) => passed),
        'the audit passes',
      );
      return { seconds, megabytes };
    }),
  );
}

printMachine();
const postgres = await startPostgres();
try {
  for (const format of values.format ? [values.format] : ['csv', 'xlsx']) {
    const small = await measure(format, +values.rows / 10);
    const large = await measure(format, +values.rows);
    judge(`${format}, times as long`, large.seconds / small.seconds, { most: 12 });
    judge(`${format}, megabytes`, large.megabytes, { most: 1024 });
  }
} finally {
  await postgres.stop();
}
