import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { restoreBackup } from '../../src/server/backup/restoreBackup.ts';
import { saveBackup } from '../../src/server/backup/saveBackup.ts';
import { writeBackup } from '../../src/server/backup/writeBackup.ts';
import { createUser } from '../../src/server/auth/users.ts';
import { isUpToDate, migrate } from '../../src/server/db/migrate.ts';
import { migrations } from '../../src/server/db/migrations/migrations.ts';
import { openDatabase } from '../../src/server/db/openDatabase.ts';
import { grantPoints } from '../../src/server/wallet/grantPoints.ts';
import { contentOf } from '../support/backup/contentOf.ts';
import { createOnServer } from '../support/server/createOnServer.ts';
import { runCli } from '../support/server/runCli.ts';
import { PASSWORD, startTestServer } from '../support/server/startTestServer.ts';
import { publish } from '../support/server/studio.ts';

const postgres = inject('postgresUrl');
const server = await startTestServer({ demo: true });
const { db, clock } = server;
const [admin, member] = [await server.newStaff(), await server.newMember()];
const home = mkdtempSync(path.join(tmpdir(), 'rattan-backup-'));
afterAll(() => rmSync(home, { recursive: true, force: true }));

const newPath = () => path.join(home, randomUUID());
const ODD_TEXT = 'a"b\\c\n\r\t\u2028 {NULL} 林 😀';

await publish(admin, 'backup/welcome', 'title: heading\nbody:\n  - text: heading\n');
await server.transact(async ({ db, now }) => {
  // One row that is larger than a batch, and values that a careless spelling would change.
  const content = randomBytes(1_200_000);
  const file = { key: 'k', folder: 'private', name: ODD_TEXT, mediaType: '', size: content.length };
  await db
    .insertInto('files')
    .values({ ...file, ownerId: member.id, content, createdAt: now })
    .execute();
  await sql`insert into roles values ('odd', array[${ODD_TEXT}, 'NULL', null, ''])`.execute(db);
  await sql`insert into idempotency_keys values (
    ${member.id}, '', 'null', '\\N', E'{"b": 1.10,\n "a":12345678901234567890}',
    '2026-03-10 04:00:00.123456+08')`.execute(db);
  await sql`insert into unmailed_notices select max(id) from notices on conflict do nothing`.execute(
    db,
  );
});

function fileOf(bytes) {
  const file = newPath();
  writeFileSync(file, bytes);
  return file;
}

async function open(location, work) {
  const opened = await openDatabase(location);
  return work(opened).finally(() => opened.destroy());
}

async function backUp(source) {
  const file = newPath();
  await saveBackup({ db: source, now: clock.now }, file);
  return file;
}

/** On PostgreSQL, a database whose owner has no other right, with settings of its own. */
async function newTarget(kind = postgres ? 'postgres' : 'embedded') {
  if (kind === 'embedded') return { folder: path.join(newPath(), 'data') };
  const { location, drop } = await createOnServer(postgres);
  const url = new URL(location.url);
  const [name, password] = [url.pathname.slice(1), randomUUID()];
  const run = (text) => open({ url: postgres }, (root) => sql.raw(text).execute(root));
  await run(`create role ${name} login password '${password}';
    alter database ${name} owner to ${name};
    alter role ${name} set datestyle = 'SQL, DMY';
    alter role ${name} set timezone = 'America/Lima'`);
  onTestFinished(async () => void (await drop().then(() => run(`drop role ${name}`))));
  return { url: Object.assign(url, { username: name, password }).href };
}

const cli = (command, file, { url, folder }, ...more) =>
  url
    ? runCli([command, file, ...more], { env: { DATABASE_URL: url } })
    : runCli([command, file, '--data', folder, ...more]);

async function expectUntouched(target) {
  if (target.folder) return expect(existsSync(path.dirname(target.folder))).toBe(false);
  const made = sql`select relname from pg_class where relnamespace = 'public'::regnamespace`;
  expect((await open(target, (other) => made.execute(other))).rows).toEqual([]);
}

/** What a restored copy must hold: everything, but no session, code or unsent email. */
async function expectedCopy() {
  const content = await contentOf(db);
  for (const table of ['sessions', 'unmailed_notices', 'files', 'studio_versions', 'award_lines']) {
    expect(content[table], table).not.toBe('0 ');
  }
  const fleeting = ['sessions', 'codes', 'image_codes', 'qr_sign_ins', 'unmailed_notices'];
  return { ...content, ...Object.fromEntries(fleeting.map((table) => [table, '0 '])) };
}

const download = (password = PASSWORD) =>
  admin.fetch('/app/backupService/download.do', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ password }),
  });
const logged = async () => (await admin.get('listLog', { action: 'backupDownloaded' })).rows;
const grant = () =>
  server.transact((context) =>
    grantPoints(context, { memberId: member.id, kind: 'bonus', amount: 100n }, 'Test'),
  );

test('a download needs her password, and a refused one is not logged as made', async () => {
  const response = await download('Wrong#Horse9');
  expect(await response.json()).toMatchObject({ error: 'errors.wrongPassword' });
  expect(await logged()).toEqual([]);
});

test('a download is one moment, other calls go on, and the commands restore it exactly', async () => {
  const response = await download();
  expect(response.headers.get('content-disposition')).toContain('rattan-2026-03-10.backup');
  const expected = await expectedCopy();
  await grant();
  expect(await logged()).toMatchObject([{ actor: admin.account }]);
  const file = fileOf(Buffer.from(await response.arrayBuffer()));

  const target = await newTarget();
  expect(await cli('restore', file, target)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2026-03-10T04:00:00.000Z'),
  });
  expect(await open(target, contentOf)).toEqual(expected);

  await expect(restoreBackup(file, target)).rejects.toThrow(/not empty|already holds a database/);
  if (target.folder) expect(readdirSync(target.folder)).toEqual(['postgres']);

  const again = fileOf('precious');
  expect(await cli('backup', again, target, '--force')).toMatchObject({ code: 0 });
  expect(statSync(again).mode & 0o777).toBe(0o600);
  expect(gunzipSync(readFileSync(again)).includes(JSON.stringify(ODD_TEXT))).toBe(true);
});

test('only one download runs at a time, and one that is left frees its place', async () => {
  const call = await server.platform.as(server.platform.call(), admin.id);
  const first = await server.platform.operations.invoke(call, 'downloadBackup', {
    password: PASSWORD,
  });
  expect(await (await download()).json()).toMatchObject({ error: 'errors.backupBusy' });
  first.parts.content.destroy();

  const left = postgres
    ? sql`select from pg_stat_activity where datname = current_database() and state = 'idle in transaction'`
    : sql`select from pg_cursors where name like 'backup%'`;
  await expect.poll(async () => (await left.execute(db)).rows, { timeout: 60_000 }).toEqual([]);
  const next = await download();
  expect(next.status).toBe(200);
  await next.body.cancel();
});

test('a backup replaces no file unasked, and one that fails leaves none', async () => {
  const folder = newPath();
  mkdirSync(folder);
  const [context, file] = [{ db, now: clock.now }, path.join(folder, 'a.backup')];
  writeFileSync(file, 'precious');
  await expect(saveBackup(context, file)).rejects.toThrow('Add --force');
  await expect(saveBackup(context, folder, { force: true })).rejects.toThrow('not a regular file');
  await expect(saveBackup(context, path.join(folder, 'no/b'))).rejects.toThrow('written (ENOENT)');
  const signal = AbortSignal.abort();
  await expect(saveBackup(context, file, { force: true, signal })).rejects.toThrow('aborted');
  expect(readdirSync(folder)).toEqual(['a.backup']);
  expect(readFileSync(file, 'utf8')).toBe('precious');
});

/** A backup as docs/backup.md describes it, written without the product's code. */
function handWritten(lines, header = {}) {
  const first = { format: 'rattan-backup', version: 1, takenAt: '2026-01-01T00:00:00.000Z' };
  const text = [{ ...first, migrations: ['001-foundation'], ...header }, ...lines]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
  return `${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`;
}

describe('a restore refuses, and touches nothing, if the file', () => {
  const text = handWritten([{ table: 'roles', columns: ['name', 'permissions'] }, ['clerk', '{}']]);
  const whole = gzipSync(text);

  test.each([
    ['is empty', '', 'cut short'],
    ['is something else', 'hello, world', 'not a Rattan backup'],
    ['is another gzip file', gzipSync('hello\n'), 'not a Rattan backup'],
    ['was unpacked', text, 'not a Rattan backup'],
    ['lacks its last byte', whole.subarray(0, -1), 'cut short'],
    ['lacks its last line', gzipSync(text.replace(/\{"sha256.*\n/, '')), 'cut short'],
    ['was edited', gzipSync(text.replace('clerk', 'chief')), 'checksum does not match'],
    ['is two files joined', Buffer.concat([whole, whole]), 'more after its last line'],
    ['has a newer format', gzipSync(handWritten([], { version: 2 })), 'newer Rattan'],
    ['has a newer migration', gzipSync(handWritten([], { migrations: ['999-x'] })), 'newer Rattan'],
  ])('%s', async (_, bytes, message) => {
    const target = await newTarget('embedded');
    await expect(restoreBackup(fileOf(bytes), target)).rejects.toThrow(message);
    await expectUntouched(target);
  });

  test('has any byte of its content changed', async () => {
    const target = await newTarget('embedded');
    // The first ten bytes are gzip's own header, most of which means nothing.
    for (let at = 10; at < whole.length; at += 1) {
      const file = fileOf(whole.map((byte, index) => (index === at ? ~byte : byte)));
      await expect(restoreBackup(file, target)).rejects.toThrow(/damaged|not a Rattan|newer/);
    }
    await expectUntouched(target);
  });

  test('is whole, but proves to lack a table once its rows are in', async () => {
    const target = await newTarget();
    await expect(restoreBackup(fileOf(whole), target)).rejects.toThrow('The backup lacks');
    await expectUntouched(target);
  });
});

describe.runIf(postgres)('with PostgreSQL', () => {
  test('a company moves to the embedded database and back', async () => {
    const expected = await expectedCopy();
    const [embedded, back] = [await newTarget('embedded'), await newTarget()];
    await restoreBackup(await backUp(db), embedded);
    const file = await open(embedded, async (copy) => {
      expect(await contentOf(copy)).toEqual(expected);
      return backUp(copy);
    });
    await restoreBackup(file, back);
    expect(await open(back, contentOf)).toEqual(expected);
  });

  test('a backup that is taken between writes passes the audit', async () => {
    const before = await contentOf(db);
    const chunks = [];
    const sink = new Writable({
      write: (chunk, _, done) => void grant().then(() => done(void chunks.push(chunk)), done),
    });
    await writeBackup({ db, now: clock.now }, sink);
    expect(chunks.length).toBeGreaterThan(5);

    const target = await newTarget();
    await restoreBackup(fileOf(Buffer.concat(chunks)), target);
    await open(target, async (copy) => {
      expect((await audit(copy)).filter(({ passed }) => !passed)).toEqual([]);
      const { entries, grants } = before;
      expect(await contentOf(copy)).toMatchObject({ entries, grants });
    });
  });

  test('an older backup is restored at its migration, and the later ones then run', async () => {
    const [source, target, file] = [await newTarget(), await newTarget(), newPath()];
    await open(source, async (old) => {
      await migrate(old, ['001-foundation', '002-ledger']);
      await sql`insert into roles values ('clerk'); create table visitors (id integer)`.execute(
        old,
      );
    });
    expect(await cli('backup', file, source)).toMatchObject({ code: 0 });
    migrations['999-rename'] = `update roles set name = 'teller' where name = 'clerk'`;
    onTestFinished(() => void delete migrations['999-rename']);

    expect(await restoreBackup(file, target)).toMatchObject({ strangers: ['visitors'] });
    await open(target, async (copy) => {
      expect(await isUpToDate(copy)).toBe(true);
      expect(await copy.selectFrom('roles').select('name').execute()).toContainEqual({
        name: 'teller',
      });
      await createUser({ db: copy, now: clock.now }, { account: 'a', name: 'A', role: 'teller' });
    });
  });

  test('new tables are covered as they are, and a database that has them is newer', async () => {
    const [source, target] = [await newTarget(), await newTarget()];
    migrations['999-new'] = `
      create table hens (id integer generated always as identity primary key, egg_id integer,
        "inShed" interval, weight float8, twice float8 generated always as (weight * 2) stored);
      create table eggs (id serial primary key, hen_id integer not null references hens);
      alter table hens add foreign key (egg_id) references eggs`;
    onTestFinished(() => void delete migrations['999-new']);
    const [file, expected] = await open(source, async (farm) => {
      await migrate(farm);
      await sql`insert into hens values (default, null, '-1 day 2 hours', 0.1::float8 + 0.2);
        insert into eggs (hen_id) values (1); update hens set egg_id = 1`.execute(farm);
      return [await backUp(farm), await contentOf(farm)];
    });
    await restoreBackup(file, target);
    expect(await open(target, contentOf)).toEqual(expected);

    delete migrations['999-new'];
    await expect(open(source, backUp)).rejects.toThrow('newer Rattan');
  });
});
