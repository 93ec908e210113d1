import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { textCell } from '../../src/contract/export/Cell.ts';
import { closeDueDays } from '../../src/server/close/closeDueDays.ts';
import { writeXlsx } from '../../src/server/exports/xlsx/writeXlsx.ts';
import { forgetOldImports } from '../../src/server/imports/forgetOldImports.ts';
import { COLUMNS } from '../../src/server/imports/members/columns.ts';
import { runImports } from '../../src/server/imports/runImports.ts';
import { DAY, MINUTE } from '../../src/server/time/Clock.ts';
import { dryRun } from '../support/server/imports.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { db, platform, clock, advance, newStaff } = await startTestServer();
let admin = await newStaff();

const HEADER = 'Member number,Name,Level,Sponsor number,Placement number,Position';
const CLEAN = [
  `${HEADER},Mobile number,ID number,Postcode,Registration date,Bonus points`,
  'A3,Kavitha,silver,A1,A2,left,,,,2024-03-25,0.5',
  'A1,陈美玲,platinum,,,,0123456789,020131145678,01000,2024-01-31,1200.50',
  'A2,Hafiz,gold,A1,A1,right,,,,2024-02-01,',
].join('\n');

/** What a file would import, with nothing imported. */
async function tried(file: string | Buffer, query?: string) {
  const { discard, status, failure, found, rows, totals, sample, ignored } = await dryRun(
    platform,
    admin,
    file,
    query,
  );
  await discard();
  return {
    status,
    failure,
    found,
    rows,
    totals,
    ignored,
    sample: sample.map((one) => ({ ...one, row: 0 })),
  };
}
const faults = async (...rows: string[]) =>
  (await tried(rows.join('\n'))).found.map(
    ({ row, column, message }) => `${row} ${column}: ${message}`,
  );
const workbook = (rows) =>
  buffer(writeXlsx('Members', Readable.from([rows.map((cells) => ({ cells }))])));
const countMembers = async () => (await admin.get('searchMembers', {})).total;
const inBytes = (text: string, hex: string) =>
  Buffer.concat(
    text
      .split('陈美玲')
      .flatMap((part, at) => [Buffer.from(at ? hex : '', 'hex'), Buffer.from(part)]),
  );
const headedIn = (language: string) => {
  const names =
    'memberNo name level sponsorNo parentNo position phone idNumber postcode joinedOn bonus'.split(
      ' ',
    );
  return CLEAN.replace(
    /.*/,
    names.map((name) => platform.project.texts[language][COLUMNS[name].label]).join(),
  );
};

describe('a file as people save it', async () => {
  const clean = await tried(CLEAN);

  test('the clean one', () => {
    expect(clean).toMatchObject({ status: 'ready', rows: 3, totals: { bonus: 1201 }, ignored: [] });
    expect(clean.sample[1]).toMatchObject({
      name: '陈美玲',
      phone: '012-345 6789',
      joinedOn: '2024-01-31',
    });
  });

  test.each(
    Object.entries({
      'semicolons and decimal commas': CLEAN.replaceAll(',', ';')
        .replace('1200.50', '1.200,50')
        .replace('0.5\n', '0,5\n'),
      'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'UTF-16 with tabs': Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
      GB18030: inBytes(CLEAN, 'b3c2c3c0c1e1'),
      'a title and blank rows': `Members, March 2026\n\n${CLEAN.replaceAll('\n', '\n,,,\n\n')}`,
      'headers in capitals': CLEAN.replace(
        /.*/,
        (header) => `${header.toUpperCase().replaceAll(' ', '_')} (RM)`,
      ),
      ...Object.fromEntries(
        ['zh-cn', 'zh-tw', 'ja'].map((language) => [`headers in ${language}`, headedIn(language)]),
      ),
      'words in other languages': CLEAN.replace('left', '左区')
        .replace('right', 'R')
        .replace('gold', 'GOLD'),
      'other dates': CLEAN.replace('2024-03-25', '25/3/2024 9:30')
        .replace('2024-02-01', '01/02/2024')
        .replace('2024-01-31', '31-Jan-24'),
      'dropped zeros': CLEAN.replace('0123456789,020131145678,01000', '123456789,20131145678,1000'),
      'a thousands comma': CLEAN.replace('1200.50', '"RM 1,200.50"'),
    }),
  )('with %s gives the same', async (_, file) => {
    expect(await tried(file)).toEqual(clean);
  });

  test('a workbook with number and date cells gives the same', async () => {
    const cellOf = (text: string) => {
      if (/^\d{4}-/.test(text)) return { type: 'date', value: text };
      return /^[\d.]+$/.test(text)
        ? { type: 'number', value: Number(text), style: 'plain' }
        : textCell(text);
    };
    const rows = CLEAN.split('\n').map((line) => line.split(',').map(cellOf));
    expect(await tried(await workbook([[textCell('Our members')], [], ...rows]))).toEqual(clean);
  });

  test('a workbook’s failed formulas are named, and not read as empty cells', async () => {
    const rows = [`${HEADER},bonus`, 'A1,Siti,gold,-,-,-,5'].map((line) =>
      line.split(',').map((text) => textCell(text)),
    );
    const parts = unzipSync(await workbook(rows));
    const sheet = Object.keys(parts).find((name) => /worksheets\/[^/]+\.xml$/.test(name))!;
    const failing = (xml: string, text: string, error: string) =>
      xml.replace(
        new RegExp(`<c (?:(r="\\w+")|)(?:(?!<c ).)*>${text}<.*?</c>`),
        `<c $1 t="e"><v>${error}</v></c>`,
      );
    parts[sheet] = strToU8(
      failing(failing(strFromU8(parts[sheet]!), 'Siti', '#N/A'), '5', '#DIV/0!'),
    );
    const { found } = await tried(Buffer.from(zipSync(parts)));
    expect(found).toMatchObject([
      { column: 'Name', value: '#N/A', message: expect.stringContaining('formula') },
      { column: 'bonus', value: '#DIV/0!', message: expect.stringContaining('formula') },
    ]);
  });

  test('the template has every column, in a spelling that is read back', async () => {
    const template = await admin
      .with({ 'Accept-Language': 'ja' })
      .fetch('/app/importService/getTemplate.do');
    expect((await tried(Buffer.from(await template.arrayBuffer()))).failure).toContain(
      'no rows below it',
    );
    for (const texts of Object.values(platform.project.texts)) {
      const header = Object.values(COLUMNS).map(({ label }) => texts[label]);
      expect(await tried(`${header.join()}\nA1,Siti,gold`)).toMatchObject({
        status: 'ready',
        ignored: [],
      });
    }
  });

  test('a date that could be either is refused until the order is given', async () => {
    const file = `${HEADER},Joined\nA1,Siti,gold,,,,01/02/2024`;
    expect((await tried(file)).found).toMatchObject([
      { row: 2, column: 'Joined', value: '01/02/2024' },
    ]);
    expect((await tried(file, '?dateOrder=monthFirst')).sample[0].joinedOn).toBe('2024-01-02');
  });

  test.each([
    [
      'missing: Placement number, Position',
      'Member number,Name,Level,Sponsor number\nA1,Siti,gold,',
    ],
    ['Two columns mean "Sponsor"', `${HEADER},Sponsor\nA1,Siti,gold`],
    ['quotation mark in row 3', `${HEADER}\nA1,Siti,gold\nA2,"Hafiz,gold,A1,A1,left`],
    ['encoding is unclear', inBytes(CLEAN, 'b3afacfcacc2')],
    ['old xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['not a CSV or xlsx', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['not a CSV or xlsx', Buffer.from(zipSync({ 'notes.txt': Buffer.from('Hello') }))],
    ['at most 100,000 rows', HEADER + '\nA'.repeat(100_001)],
  ])('a file with no table says: %s', async (cause, file) => {
    expect(await tried(file)).toMatchObject({
      status: 'refused',
      failure: expect.stringContaining(cause),
    });
  });
});

describe('the dry run', () => {
  test('names each wrong cell by its row and column', async () => {
    const found = await faults(
      `${HEADER},Phone,IC,Bonus,Notes`,
      'A1,Siti,gold,,,,0123456789,900230145678,1.234',
      'A2,???,tin,A1,A1,left,012-345 6789,9.00101E+11,-5',
      'a-2,Ali,gold,A9,A1,,12345,,1,200,x',
    );
    expect(found.map((line) => line.slice(0, line.indexOf(':')))).toEqual([
      ...['2 Bonus', '2 IC', '3 Bonus', '3 Name', '3 Level', '3 IC', '3 Phone'],
      ...['4 null', '4 Position', '4 Phone', '4 Member number', '4 Sponsor number'],
    ]);
    expect(found).toContain('3 Level: Write one of these: Member, Silver, Gold, Platinum');
  });

  test('takes a dash for no points, but not a figure that a formula failed to find', async () => {
    const found = await faults(
      `${HEADER},bonus,order,repeat,voucher,Email`,
      'A1,Siti,gold,,,,#N/A,NaN,n/a,-,n/a',
    );
    expect(found.map((line) => line.split(':')[0])).toEqual(['2 bonus', '2 order', '2 repeat']);
  });

  test('names a cycle once, a taken place and a second top', async () => {
    expect(
      await faults(
        HEADER,
        'A1,Siti,gold,,,',
        'A5,Siti,gold,A1,A2,right',
        'A2,Siti,gold,A1,A3,left',
        'A3,Siti,gold,A1,A2,left',
        'A4,Siti,gold,A1,A2,left',
        'A6,Siti,gold,A6,A1,left',
        'A7,Siti,gold,,,',
      ),
    ).toEqual([
      expect.stringMatching(/^4 Placement number: .*cycle.*: A2 → A3 → A2$/),
      '6 Position: This place under A2 is taken by A3 in row 5.',
      expect.stringMatching(/^7 Sponsor number: .*: A6 → A6$/),
      expect.stringMatching(/^8 Sponsor number: Only one .* row 2\.$/),
    ]);
    expect(await countMembers()).toBe(0);
  });
});

describe('the import', () => {
  const record = (memberNo: string) => admin.get('getMemberRecord', { memberNo });

  test('brings in the tree and the balances once, whatever is confirmed twice', async () => {
    const [first, twin] = [
      await dryRun(platform, admin, CLEAN),
      await dryRun(platform, admin, CLEAN),
    ];
    await admin.get('confirmImport', { id: first.id });
    expect((await admin.send('confirmImport', { id: first.id })).error).toBe(
      'errors.importNotReady',
    );
    await Promise.all([runImports(platform), runImports(platform)]);
    expect(await twin.confirm()).toMatchObject({ status: 'refused' });

    expect(await countMembers()).toBe(3);
    expect(await record('A1')).toMatchObject({
      ...{ idNumber: '020131-14-5678', postcode: '01000', levelName: 'Platinum', directCount: 2 },
      ...{ joinedAt: '2024-01-30T16:00:00.000Z', balances: { bonus: 1200.5 } },
    });
    expect(await record('A3')).toMatchObject({ sponsorNo: 'A1', parentNo: 'A2', position: 'left' });
    expect(
      await db.selectFrom('imports').select('id').where('content', 'is not', null).execute(),
    ).toEqual([]);
  });

  test('hangs a deep leg, in reverse order, under a member who is here', async () => {
    const leg = (from: number, to: number) =>
      Array.from(
        { length: to - from },
        (_, at) => `B${to - at},Ali,gold,B${to - at - 1},B${to - at - 1},left`,
      );
    const start = 'B0,Ali,gold,A3,A3,left';
    for (const rows of [[...leg(0, 45), start], leg(45, 300)]) {
      expect(
        await (await dryRun(platform, admin, [HEADER, ...rows].join('\n'))).confirm(),
      ).toMatchObject({ status: 'done' });
    }
    expect(await faults(HEADER, 'C1,Ali,gold,A1,B7,left')).toEqual([
      '2 Position: This place under B7 is taken by the existing member B8.',
    ]);
    expect(await admin.get('runAudit')).toMatchObject({ passed: true });
  });

  test('is taken up again when its server has died', async () => {
    const { id } = await dryRun(platform, admin, `${HEADER}\nD1,Ali,gold,A1,A1,left`);
    await admin.get('confirmImport', { id });
    await db
      .updateTable('imports')
      .set({ aliveAt: clock.now, runs: 1 })
      .where('id', '=', id)
      .execute();
    await runImports(platform);
    expect((await admin.get('getImport', { id })).status).toBe('importing');
    advance(4 * MINUTE);
    await runImports(platform);
    expect((await admin.get('getImport', { id })).status).toBe('done');
  });

  test('gives the plan its opening state, and the first close pairs it', async () => {
    const file = [
      `${HEADER},Left carry,Right carry,Gross last year,Status`,
      'E1,Ali,gold,A1,A1,third,3000,1000,100000.01,',
      'E2,Ali,gold,E1,E1,left,3000,1000,,frozen',
    ];
    await (await dryRun(platform, admin, file.join('\n'))).confirm();
    const unconfirmed = await dryRun(platform, admin, `${HEADER}\nF1,Ali,gold,E1,E1,right`);
    advance(8 * DAY);
    admin = await newStaff();
    await closeDueDays({ db, now: clock.now });
    await forgetOldImports(platform);

    expect((await admin.get('getImport', { id: unconfirmed.id })).status).toBe('discarded');
    expect(await record('E2')).toMatchObject({ status: 'frozen' });
    const carries = await db
      .selectFrom('areaDays')
      .innerJoin('users', 'users.id', 'memberId')
      .select(['account', 'carryLeft', 'carryRight'])
      .where('account', 'like', 'E%')
      .orderBy('account')
      .execute();
    expect(carries).toEqual([
      { account: 'E1', carryLeft: 200_000n, carryRight: 0n },
      { account: 'E2', carryLeft: 300_000n, carryRight: 100_000n },
    ]);
  });
});
