import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { once } from 'node:events';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { PAGE, pageOf, shop } from '../support/compile/shop.ts';
import { Api } from '../support/server/Api.ts';
import { createDataFolder } from '../support/server/createDataFolder.ts';
import { platformContent } from '../support/server/platformContent.ts';
import { runCli, spawnCli } from '../support/server/runCli.ts';
import { upload } from '../support/server/upload.ts';
import { writeFiles } from '../support/writeProject.ts';

const MB = 1024 * 1024;
const CAPPED = { env: { NODE_OPTIONS: '--max-old-space-size=256' } };
/** What a refusal may add to resident memory, which buffers and pixels use beside the heap. */
const MOST_GROWTH = 150 * MB;
/** An import is stored first, and then read by a thread with a heap of its own. */
const MOST_FOR_IMPORT = 800 * MB;
const LONG_EXPRESSION = `1${'+1'.repeat(1000)}`;

describe('rattan serve', async () => {
  const { location, drop } = await createDataFolder();
  const { child, output, finished } = spawnCli(
    ['serve', '--data', location.folder, '--port', '0'],
    CAPPED,
  );
  afterAll(async () => {
    child.kill();
    await finished.finally(drop);
  });
  await Promise.race([once(child.stdout, 'data'), finished]);
  const [, url, password] = /(http:\S+)[^]*Password: (\S+)/.exec(output.stdout)!;
  const { contract } = (await platformContent()).project;
  const admin = await new Api(url!, contract).signIn('admin', password!);
  const pathOf = (id: string) => contract.operations.get(id)!.path;

  /** Starts Linux's count of the peak anew. Gives a way to ask by how much it has grown since. */
  function watchMemory(): (() => number) | undefined {
    const folder = `/proc/${child.pid}`;
    if (!existsSync(`${folder}/clear_refs`)) return undefined;
    const peak = () =>
      1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, 'utf8'))![1]);
    writeFileSync(`${folder}/clear_refs`, '5');
    const before = peak();
    return () => peak() - before;
  }

  const post = (body: string, id = 'listLog') => admin.raw(pathOf(id), body);
  const store = (id: string, content: string | Uint8Array) => upload(admin, pathOf(id), content);
  const faults = (count: number) => JSON.stringify({ variants: Array(count).fill({}) });

  /** 2.5 GB of pixels, of which the file has the first few. */
  async function hugePicture() {
    const create = { width: 64, height: 64, channels: 3, background: 'red' } as const;
    const bytes = await sharp({ create }).jpeg().toBuffer();
    const size = bytes.indexOf('ffc0', 0, 'hex') + 5;
    bytes.writeUInt16BE(29_000, size);
    bytes.writeUInt16BE(29_000, size + 2);
    return bytes;
  }

  function hugeWorkbook() {
    const zip = new ZipFile();
    const blanks = Readable.from(Array(201).fill(Buffer.alloc(MB, ' ')));
    zip.addReadStream(blanks, 'xl/worksheets/sheet1.xml', { compressionLevel: 1 });
    zip.end();
    return buffer(zip.outputStream);
  }

  const sheetOf = (row: string) =>
    'MEMBERNO,NAME,LEVEL,SPONSORNO,PARENTNO,POSITION\n' + row.repeat((19 * MB) / row.length);

  async function tryImport(file: string | Buffer) {
    const { id } = (await store('uploadImport', file)).data;
    const read = () => admin.get('getImport', { id });
    await expect
      .poll(read, { timeout: 120_000, interval: 250 })
      .toMatchObject({ status: 'refused' });
    return { message: (await read()).failure };
  }

  async function tryPage(source: string) {
    const { data, message } = await admin.send('checkPage', { id: 'own', source });
    return { message: data?.problems[0]?.message ?? message };
  }

  test.for<[string, string, () => Promise<object>, number?]>([
    ['a body', 'at most 1 MB', () => post(`{"a":"${'x'.repeat(MB)}"}`)],
    ['nesting', 'at most 64 deep', () => post(`{"a":${'['.repeat(5e5)}${']'.repeat(5e5)}}`)],
    ['a body full of faults', 'at most 20,000 values', () => post(faults(340_000), 'saveProduct')],
    ['as many faults as may come', 'validation.', () => post(faults(19_999), 'saveProduct')],
    ['an image', 'at most 10 MB', () => store('uploadImage', Buffer.alloc(200 * MB))],
    ['pixels', 'at most 50 megapixels', async () => store('uploadImage', await hugePicture())],
    ['another upload', 'at most 20 MB', () => store('uploadFile', Buffer.alloc(20 * MB + 1))],
    ['an import’s file', 'at most 20 MB', () => store('uploadImport', Buffer.alloc(20 * MB + 1))],
    [
      'an import’s rows',
      'at most 100,000 rows',
      () => tryImport(sheetOf('A,,,,,\n')),
      MOST_FOR_IMPORT,
    ],
    ['a workbook', 'more than 200 MB', async () => tryImport(await hugeWorkbook())],
    ['pageSize', 'at most 200', () => admin.send('listLog', { pageSize: 201 })],
    [
      'an amount',
      'at most 1,000,000,000',
      () =>
        admin.send('requestGrant', {
          memberNo: 'M1',
          kind: 'bonus',
          points: 1e9 + 0.01,
          reason: 'Gift',
        }),
    ],
    ['a page', 'at most 1 MB', () => tryPage('#'.repeat(MB + 1))],
    [
      'an expression',
      'more than 2000 characters',
      () => tryPage(`title: ui.view\nbody: [{ text: { value: ${LONG_EXPRESSION} } }]`),
    ],
  ])('refuses %s, says "%s", and goes on answering', async ([, limit, ask, most = MOST_GROWTH]) => {
    const growth = watchMemory();
    expect(JSON.stringify(await ask())).toContain(limit);
    if (growth) expect(growth()).toBeLessThan(most);
    expect((await admin.get('listFiles', {})).total).toBe(0);
  });
});

describe('rattan check', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'rattan-limits-'));
  afterAll(() => rmSync(root, { recursive: true }));

  async function check(name: string, files: Record<string, string>) {
    const dir = writeFiles(path.join(root, name), { ...shop, ...files });
    const { code, stdout, stderr } = await runCli(['check', dir], CAPPED);
    expect(code).toBe(1);
    return stdout + stderr;
  }

  test('refuses a contract over 20 MB', async () => {
    const files = { 'openapi/openapi.yaml': 'a'.repeat(20 * MB + 1) };
    expect(await check('contract', files)).toContain(
      'openapi.yaml:1: The file is larger than the limit of 20 MB.',
    );
  });

  test('refuses a page over 1 MB, and an expression over 2,000 characters', async () => {
    const said = await check('pages', {
      'schemas/pages/large.yaml': 'a'.repeat(MB + 1),
      [PAGE]: pageOf(`- text: { value: ${LONG_EXPRESSION} }`),
    });
    expect(said).toContain('large.yaml:1: The file is larger than the limit of 1 MB.');
    expect(said).toMatch(/\.yaml:3: .*more than 2000 characters/);
  });
});
