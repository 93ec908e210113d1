import { get } from 'node:http';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import readWorkbook from 'read-excel-file/node';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compileProject } from '../../generators/compile/compileProject.ts';
import { SourceFile } from '../../generators/source/SourceFile.ts';
import { BATCH } from '../../src/server/db/Cursors.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const { url, db, platform, clock, logLines, newMember, newStaff } = await startTestServer();
const [member, admin] = [await newMember(1234.5), await newStaff()];

const PAGE = `
title: media.title
body:
  - list:
      id: log
      call: listLog
      columns:
        subject: {}
        at: {}
        action: {}
        id: { optional: true }
  - list: { id: closed, call: listLog, export: false }
  - list: { id: demo, call: listDemoProducts }
  - grid:
      body:
        - tabs:
            panes:
              points:
                title: fields.balances
                body:
                  - list:
                      id: movements
                      call: listMovements
                      sort: at
                      columns:
                        kind: {}
                        amount: { summary: summary.received }
                        balance: { role: administrator }
                      rowActions:
                        - label: ui.view
                          dialog: { body: [{ list: { id: inDialog, call: listFiles } }] }
              staff:
                title: fields.role
                role: administrator
                body: [{ list: { id: inStaffTab, call: listFiles } }]
`;
const pages = new Map([...platform.project.pages, ['test', new SourceFile('test.yaml', PAGE)]]);
platform.update(compileProject({ ...platform.project, pages }));
expect(platform.content.problems.filter(({ file }) => file === 'test.yaml')).toEqual([]);
afterEach(() => vi.restoreAllMocks());

function ask(caller, block, { input = {}, columns = [], ...rest } = {}) {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  const query = new URLSearchParams({ page: 'test', block, format: 'csv', input: text, ...rest });
  for (const column of columns) query.append('columns', column);
  return caller.fetch(`/fileExport?${query}`);
}
const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());
const csvOf = async (response) => parse(await bytesOf(response), { bom: true });
const sheetOf = async (response) =>
  (await readWorkbook(await bytesOf(response), { trim: false }))[0];
const refusalOf = async (asked) => ({
  ...(await (await asked).json()),
  status: (await asked).status,
});

function addLines(action, subjects, at = clock.now) {
  const lines = subjects.map((subject) => ({ at, action, subject, details: '{}' }));
  return db.insertInto('log').values(lines).execute();
}

const TEXTS = [
  '陈美玲，吉隆坡 😀',
  '000123',
  '12345678901234567890',
  '=1+1',
  '-2+3',
  ' spaced ',
  'a "quoted", <b>tagged</b> & two-line\r\ntext',
];
await addLines('rejected', TEXTS, new Date('2026-03-09T16:30:15Z'));
const rejected = { action: 'rejected', order: 'ascending' };

describe('a workbook', () => {
  test('has translated headers and labels, real dates in the site’s zone, and text as it was', async () => {
    const chinese = admin.with({ 'Accept-Language': 'zh-cn' });
    const response = await ask(chinese, 'log', { format: 'xlsx', input: rejected });
    expect(decodeURIComponent(response.headers.get('content-disposition'))).toContain(
      '媒体库 2026-03-10.xlsx',
    );

    const { translate } = platform.call('zh-cn');
    const { sheet, data } = await sheetOf(response);
    expect(sheet).toBe('媒体库');
    expect(data[0]).toEqual(['subject', 'at', 'action'].map((name) => translate(`fields.${name}`)));
    expect(data.slice(1).map(([subject]) => subject)).toEqual(TEXTS);
    expect(data[1][2]).toBe(translate('logAction.rejected'));
    // A serial date is a fraction of a day, which readers round to a millisecond either way.
    expect(Math.abs(data[1][1] - new Date('2026-03-10T00:30:15Z'))).toBeLessThan(2);
  });

  test('has real numbers and the summary, and only the caller’s rows and columns', async () => {
    await newMember(777);
    expect((await sheetOf(ask(member, 'movements', { format: 'xlsx' }))).data).toEqual([
      ['Point kind', 'Amount'],
      [platform.call('en').translate('pointKind.bonus'), 1234.5],
      ['Total', 1234.5],
    ]);
  });

  test('survives control characters, and a text too long for a cell', async () => {
    await addLines('cancelled', ['bell\u0007 escape\u001B _x0041_', '长'.repeat(40_000)]);
    const input = { action: 'cancelled', order: 'ascending' };
    const { data } = await sheetOf(ask(admin, 'log', { format: 'xlsx', input }));
    expect(data[1][0]).toBe('bell\u0007 escape\u001B _x0041_');
    expect(data[2][0]).toBe(`${'长'.repeat(32_766)}…`);
  });

  test('is taken for one when it is uploaded', async () => {
    const bytes = await bytesOf(ask(member, 'movements', { format: 'xlsx' }));
    expect((await upload(member, '/uploadFile', bytes, 'points')).data.name).toBe('points.xlsx');
  });
});

test('CSV starts with a byte order mark, and no text in it is a formula', async () => {
  const bytes = await bytesOf(ask(admin, 'log', { input: rejected, columns: ['at', 'subject'] }));
  expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
  expect(parse(bytes, { bom: true })).toEqual([
    ['Time', 'Subject'],
    ...TEXTS.map((text) => ['2026-03-10 00:30:15', /^[=-]/.test(text) ? `'${text}` : text]),
  ]);
});

test('a file has every page of the screen, in its order', async () => {
  const input = { action: 'rejected', prop: 'at', order: 'descending', page: 2, pageSize: 2 };
  const { rows } = await admin.get('listLog', { ...input, page: 1, pageSize: 200 });
  expect(await csvOf(ask(admin, 'log', { input, columns: ['id'] }))).toEqual([
    ['ID'],
    ...rows.map(({ id }) => [String(id)]),
  ]);
});

test('a list with no rows gives its header', async () => {
  const options = { input: { to: '2001-01-01' }, columns: ['subject'] };
  expect(await csvOf(ask(admin, 'log', options))).toEqual([['Subject']]);
  expect((await sheetOf(ask(admin, 'log', { ...options, format: 'xlsx' }))).data).toEqual([
    ['Subject'],
  ]);
});

test('a list is found in a dialog, and in a tab that the caller may open', async () => {
  expect((await csvOf(ask(member, 'inDialog')))[0]).toContain('File name');
  expect((await csvOf(ask(admin, 'inStaffTab')))[0]).toContain('File name');
});

test.each([
  ['log', {}, 403, 'errors.forbidden'],
  ['inStaffTab', {}, 403, 'errors.forbidden'],
  ['files', { page: 'system/media' }, 403, 'errors.forbidden'],
  ['demo', {}, 404, 'errors.unknownCall'],
  ['nowhere', {}, 404, 'errors.notFound'],
  ['movements', { page: 'constructor' }, 404, 'errors.notFound'],
  ['movements', { columns: ['balance'] }, 422, 'errors.unknownColumn'],
  ['movements', { format: 'pdf' }, 422, 'validation.enum'],
  ['movements', { input: '[1]' }, 400, 'errors.malformedInput'],
  ['movements', { input: '{"__proto__": {}}' }, 400, 'errors.forbiddenKey'],
  ['movements', { input: { memberId: 1 } }, 400, 'validation.unknownField'],
  ['movements', { input: { from: '2026-02-02', to: '2026-02-01' } }, 422, 'dates.reversed'],
])('%s with %j is refused in JSON', async (block, options, status, error) => {
  expect(await refusalOf(ask(member, block, options))).toMatchObject({ status, error });
});

test('a list that offers no export, or no column that can be written, is refused', async () => {
  expect((await refusalOf(ask(admin, 'closed'))).status).toBe(404);
  const pictures = { page: 'system/media', columns: ['preview'] };
  expect((await refusalOf(ask(admin, 'files', pictures))).error).toBe('errors.noColumns');
});

test('outside demo mode the demo calls and their report do not exist', async () => {
  expect((await member.send('getDemoVersion')).status).toBe(404);
  expect(platform.content.reports.has('demoSales')).toBe(true);
  expect((await member.send('getReport', { name: 'demoSales' })).status).toBe(404);
});

// Far more than the connection's buffers hold, and random so that it does not compress away.
const STEPS = 12;
await sql`
  insert into log (at, action, subject, details)
  select ${clock.now}::timestamptz, 'applied',
    (select string_agg(encode(sha512((line * 100 + part)::text::bytea), 'base64'), '') from generate_series(1, 12) part),
    '{}'
  from generate_series(1, ${STEPS * BATCH - 1}::integer) line`.execute(db);
const long = { input: { action: 'applied' }, columns: ['id', 'subject'] };

function countSteps(failAt = Infinity) {
  const { operations } = platform;
  const invoke = operations.invokeByName.bind(operations);
  const seen = { steps: 0 };
  vi.spyOn(operations, 'invokeByName').mockImplementation(async (call, id, input) => {
    const isStep = id === 'listLog' && call.db.isTransaction;
    if (isStep && (seen.steps += 1) === failAt) await sql`select 1 / 0`.execute(call.db);
    return invoke(call, id, input);
  });
  return seen;
}

/** Waits until no cursor and no transaction is left open. */
const allReleased = () =>
  vi.waitFor(
    async () => {
      const { rows } = await sql`
        select name from pg_cursors where name like 'rows%' union all
        select state from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
          and backend_type = 'client backend' and state <> 'idle'`.execute(db);
      expect(rows).toEqual([]);
    },
    { timeout: 60_000 },
  );

describe.each(['csv', 'xlsx'])('a long export as %s', (format) => {
  test('waits for its reader, lets others work, and keeps to the rows that it began with', async () => {
    const { total, rows } = await admin.get('listLog', long.input);
    const seen = countSteps();
    const response = await ask(admin, 'log', { ...long, format });
    // Newest first, so this would push every later page along by one.
    await addLines('applied', ['Added meanwhile']);
    for (let round = 0; round < 3 * STEPS; round += 1) {
      expect((await member.send('getUserBaseInfo')).status).toBe(200);
    }
    expect(seen.steps).toBeLessThan(STEPS);

    const lines = format === 'csv' ? await csvOf(response) : (await sheetOf(response)).data;
    const ids = lines.slice(1).map(([id]) => Number(id));
    expect([ids[0], ids.length, new Set(ids).size]).toEqual([rows[0].id, total, total]);
    await allReleased();
  });

  test('stops when its reader leaves, and gives up its turn', async () => {
    const seen = countSteps();
    const options = { ...long, format };
    const unread = [await ask(admin, 'log', options), await ask(admin, 'log', options)];
    expect(unread.map(({ status }) => status)).toEqual([200, 200]);
    expect(await refusalOf(ask(admin, 'log'))).toMatchObject({
      status: 429,
      error: 'errors.exportsBusy',
    });
    expect(await csvOf(ask(member, 'movements'))).toHaveLength(3);

    await Promise.all(unread.map(({ body }) => body.cancel()));
    await allReleased();
    expect(seen.steps).toBeLessThan(2 * STEPS);
    expect(await csvOf(ask(admin, 'log', { input: rejected }))).toHaveLength(TEXTS.length + 1);
  });

  test('that fails midway breaks the connection, and is logged', async () => {
    countSteps(4);
    logLines.length = 0;
    const response = await ask(admin, 'log', { ...long, format });
    expect(response.status).toBe(200);
    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    expect(logLines.join()).toContain('division by zero');
    await allReleased();
  });
});

test('an export that nobody will read holds nothing', async () => {
  const seen = countSteps();
  const query = new URLSearchParams({ page: 'test', block: 'log' });
  const head = await fetch(`${url}/fileExport?${query}`, {
    method: 'HEAD',
    headers: admin.headers,
  });
  expect(head.status).toBe(200);
  await allReleased();
  expect(seen.steps).toBeLessThan(STEPS);

  // This reader leaves while the first page is being read.
  vi.restoreAllMocks();
  const invoke = platform.operations.invokeByName.bind(platform.operations);
  const asking = get(`${url}/fileExport?${query}`, { headers: admin.headers });
  const firstPage = new Promise((resolve) => {
    vi.spyOn(platform.operations, 'invokeByName').mockImplementation(async (call, id, input) => {
      if (id !== 'listLog') return invoke(call, id, input);
      asking.on('error', () => undefined).destroy();
      return invoke(call, id, input).finally(resolve);
    });
  });
  await firstPage;
  await allReleased();
});
