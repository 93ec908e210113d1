import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { requireOwnFile } from '../../src/server/files/requireOwnFile.ts';
import { storage } from '../../src/server/files/takeUpload.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const { url, db, visitor, newMember, newStaff, transact } = await startTestServer();
const [member, other, admin] = [await newMember(), await newMember(), await newStaff()];

const MB = 1024 * 1024;
const canvas = (width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 3, background: '#0f766e' } });
const PNG = await canvas().png().toBuffer();
const pdfOf = (size) => Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(size - 9)]);
const bytesAt = async (caller, path) => Buffer.from(await (await caller.fetch(path)).arrayBuffer());

const PART = '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n';
const MULTIPART = { 'Content-Type': 'multipart/form-data; boundary=edge' };

/** Sends the start of an upload and never its end, so an answer cannot have waited for it. */
async function answerToUnfinished(caller, path, start, headers = {}) {
  const sending = request(url + path, {
    method: 'POST',
    headers: { ...caller.headers, ...MULTIPART, ...headers },
  });
  sending.on('error', () => undefined).write(start);
  const [response] = await once(sending, 'response');
  const body = await json(response);
  sending.destroy();
  return { ...body, status: response.statusCode };
}

describe('a picture', () => {
  test('is turned upright, and loses its metadata and whatever follows its end', async () => {
    const stripe = { input: await canvas(10, 20).negate().png().toBuffer(), left: 0, top: 0 };
    const photo = await canvas()
      .composite([stripe])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Siti Aminah' }, IFD3: { GPSLatitudeRef: 'N' } })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Siti Aminah')).toBe(true);

    const { data } = await upload(
      member,
      '/upload',
      Buffer.concat([photo, Buffer.from('trailer')]),
    );
    const stored = await bytesAt(member, data.url);
    const { exif, icc, xmp, orientation, width, height } = await sharp(stored).metadata();
    expect([exif, icc, xmp, orientation]).toEqual(Array(4).fill(undefined));
    expect(stored.includes('Siti Aminah') || stored.includes('trailer')).toBe(false);
    expect([width, height, data.width, data.height, data.size]).toEqual([
      20,
      40,
      20,
      40,
      stored.length,
    ]);
    // The pale stripe was on the left, and a quarter turn puts it on top.
    const pixels = await sharp(stored).raw().toBuffer();
    expect([pixels[19 * 3] > 200, pixels.at(-3) > 200]).toEqual([true, false]);
  });

  test.each([
    ['jpeg', 'image/jpeg', 'photo.jpg'],
    ['png', 'image/png', 'photo.png'],
    ['gif', 'image/gif', 'photo.gif'],
    ['webp', 'image/webp', 'photo.webp'],
    ['avif', 'image/jpeg', 'photo.jpg'],
  ])('in %s is known by its content, and served in place', async (format, mediaType, name) => {
    const { data } = await upload(
      member,
      '/upload',
      await canvas().toFormat(format).toBuffer(),
      'photo.PNG',
    );
    expect(data).toMatchObject({ mediaType, name, width: 40, height: 20 });
    expect(Object.fromEntries((await member.fetch(data.url)).headers)).toMatchObject({
      'content-type': mediaType,
      'content-disposition': expect.stringMatching(/^inline;/),
      'cache-control': 'no-store',
    });
  });

  test('that moves keeps its frames', async () => {
    const frames = [PNG, await canvas().negate().png().toBuffer()];
    const gif = await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer();
    const { data } = await upload(member, '/upload', gif);
    expect(data.height).toBe(20);
    expect((await sharp(await bytesAt(member, data.url)).metadata()).pages).toBe(2);
  });

  test('is refused if it is something else, empty or cut short', async () => {
    const noise = sharp(randomBytes(90_000), { raw: { width: 300, height: 100, channels: 3 } });
    const cases = [
      ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'errors.notAnImage'],
      [pdfOf(100), 'errors.notAnImage'],
      ['', 'errors.emptyFile'],
      [PNG.subarray(0, 70), 'errors.damagedImage'],
      [(await noise.jpeg().toBuffer()).subarray(0, 5000), 'errors.damagedImage'],
    ];
    const before = await member.get('listFiles', {});
    for (const [content, error] of cases) {
      const answer = await upload(member, '/upload', content, 'photo.png');
      expect(answer).toMatchObject({ status: 422, error, fields: { file: answer.message } });
    }
    expect(await member.get('listFiles', {})).toEqual(before);
  });

  test('may have 50 megapixels, and no more', async () => {
    const ofHeight = (height) => canvas(10_000, height).jpeg({ optimiseCoding: false }).toBuffer();
    expect((await upload(member, '/upload', await ofHeight(5000))).data.height).toBe(5000);
    for (const path of ['/upload', '/uploadFile']) {
      expect(await upload(member, path, await ofHeight(5001))).toMatchObject({
        status: 413,
        message: 'The picture may have at most 50 megapixels.',
      });
    }
  });
});

describe('an attachment', () => {
  test.each([
    ['scan.PDF', pdfOf(2 * MB + 5), 'application/pdf', 'scan.pdf'],
    ['scan.exe', pdfOf(100), 'application/pdf', 'scan.exe.pdf'],
    ['gifts.csv', Buffer.from('GIFT,PRICE\r\nMug,24\r\n'), 'text/plain', 'gifts.csv'],
    ['gbk.csv', Buffer.from('d0d5c3fb2cbdf0b6ee0d0a', 'hex'), 'text/plain', 'gbk.csv'],
    ['wide.txt', Buffer.from('\uFEFF姓名\t金额\r\n', 'utf16le'), 'text/plain', 'wide.txt'],
    ['run.bat', Buffer.from('echo hello'), 'text/plain', 'run.bat.txt'],
  ])('%s comes back byte for byte, as a download', async (given, bytes, mediaType, name) => {
    const { data } = await upload(member, '/uploadFile', bytes, given);
    expect(data).toMatchObject({ mediaType, name, size: bytes.length, width: null });
    const response = await member.fetch(data.url);
    expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': mediaType,
      'content-disposition': expect.stringMatching(/^attachment;/),
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    });
  });

  test.each([
    ['a program', Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)])],
    ['a web page', '\uFEFF\n<!DOCTYPE html><p>Hello'],
    ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['bytes of no known kind', Buffer.from([1, 2, 3, 4, 5])],
  ])('that is %s is refused, whatever it is called', async (_, content) => {
    expect((await upload(member, '/uploadFile', content, 'scan.pdf')).error).toBe(
      'errors.fileTypeRefused',
    );
  });

  test('that is a picture is cleaned like one', async () => {
    const { data } = await upload(
      member,
      '/uploadFile',
      Buffer.concat([PNG, Buffer.from('trailer')]),
    );
    expect((await bytesAt(member, data.url)).includes('trailer')).toBe(false);
  });

  test.each([
    ['收据 "三月"; 100%.txt', '收据 "三月"; 100%.txt'],
    ['../../notes.txt', 'notes.txt'],
    ['cafe\u0301\u202E.txt', 'café.txt'],
    [`${'长'.repeat(300)}.txt`, `${'长'.repeat(100)}.txt`],
    [' ', 'file.txt'],
  ])('keeps its name as text (%#)', async (given, name) => {
    const { data } = await upload(member, '/uploadFile', 'Hello', given);
    const header = (await member.fetch(data.url)).headers.get('content-disposition');
    const [, encoded] = /^attachment; filename="[\w .()-]+"; filename\*=UTF-8''([\w.%!~-]+)$/.exec(
      header,
    );
    expect([data.name, decodeURIComponent(encoded)]).toEqual([name, name]);
  });
});

describe('an upload', () => {
  test('may be exactly as large as its limit', async () => {
    const bytes = pdfOf(20 * MB);
    const { data } = await upload(other, '/uploadFile', bytes);
    expect((await bytesAt(other, data.url)).equals(bytes)).toBe(true);
    expect(await upload(other, '/uploadFile', pdfOf(20 * MB + 1))).toMatchObject({
      status: 413,
      message: 'The file may be at most 20 MB.',
    });
  });

  test('is refused before its end when it is too large, or not allowed', async () => {
    const tooLarge = { status: 413, message: 'The file may be at most 10 MB.' };
    const declared = { 'Content-Length': String(500 * MB) };
    expect(await answerToUnfinished(member, '/upload', PART, declared)).toMatchObject(tooLarge);
    expect(await answerToUnfinished(member, '/upload', PART + 'x'.repeat(11 * MB))).toMatchObject(
      tooLarge,
    );
    expect((await answerToUnfinished(visitor, '/upload', PART)).status).toBe(401);
    expect((await answerToUnfinished(member, '/upload?folder=products', PART)).status).toBe(403);
  });

  const field = (name) => `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n\r\nx\r\n`;
  test.each([
    ['JSON', '{}', {}, 'errors.notMultipart'],
    ['no boundary', 'x', { 'Content-Type': 'multipart/form-data' }, 'errors.malformedUpload'],
    ['no body', '', MULTIPART, 'errors.malformedUpload'],
    ['a body that is cut short', `${PART}Hello`, MULTIPART, 'errors.malformedUpload'],
    ['no file', `${field('file')}--edge--`, MULTIPART, 'errors.oneFile'],
    ['two files', `${PART}One\r\n${PART}Two\r\n--edge--`, MULTIPART, 'errors.oneFile'],
    [
      'a stray field',
      `${field('folder')}${PART}One\r\n--edge--`,
      MULTIPART,
      'validation.unknownField',
    ],
    ['a signature field', `${field('appType')}${PART}One\r\n--edge--`, MULTIPART, undefined],
  ])('with %s gets a clear answer', async (_, body, headers, error) => {
    expect((await member.raw('/uploadFile', body, headers)).error).toBe(error);
  });

  test('is refused while six others are under way, until their sender leaves', async () => {
    const sender = await newMember();
    const options = { method: 'POST', headers: { ...sender.headers, ...MULTIPART } };
    const unfinished = Array.from({ length: 7 }, () => request(`${url}/uploadFile`, options));
    for (const sending of unfinished) sending.on('error', () => undefined).write(`${PART}Hello`);
    const [refusal] = await Promise.race(unfinished.map((sending) => once(sending, 'response')));
    expect((await json(refusal)).error).toBe('errors.uploadsBusy');
    expect((await upload(member, '/uploadFile', 'Hello')).status).toBe(200);

    for (const sending of unfinished) sending.destroy();
    await vi.waitUntil(
      async () => (await upload(sender, '/uploadFile', 'Hello')).status === 200,
      60_000,
    );
    expect((await sender.get('listFiles', {})).total).toBe(1);
  });

  test('cannot overrun a member’s space, even with several at once', async () => {
    const hoarder = await newMember();
    await storage.change(db, { megabytes: 1, files: 3 });
    try {
      const sends = Array.from({ length: 5 }, () => upload(hoarder, '/uploadFile', pdfOf(400_000)));
      const answers = await Promise.all(sends);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 413, 413, 413]);

      const { data: third } = await upload(hoarder, '/uploadFile', 'Small');
      expect((await answerToUnfinished(hoarder, '/uploadFile', PART)).message).toContain(
        '1 MB, in at most 3 files',
      );
      await hoarder.get('deleteFiles', { ids: [third.id] });
      expect((await upload(hoarder, '/uploadFile', 'Small')).status).toBe(200);
    } finally {
      await storage.change(db, { megabytes: 200, files: 1000 });
    }
  });
});

describe('a private file', () => {
  test('opens for its owner and administrators only, and is listed for its owner only', async () => {
    const { data } = await upload(member, '/upload', PNG, 'identity card.png');
    expect(data.url).toMatch(/^\/file\/private\/[\w-]{32}$/);
    const statuses = [member, admin, other, visitor].map(
      async (who) => (await who.fetch(data.url)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404, 401]);
    expect((await member.fetch(`/file/public/${data.key}`)).status).toBe(404);

    const search = (who) => who.get('listFiles', { search: 'IDENTITY' });
    expect((await search(member)).rows).toEqual([data]);
    expect([(await search(admin)).total, (await search(other)).total]).toEqual([0, 0]);
    expect((await admin.send('deleteFiles', { ids: [data.id] })).status).toBe(404);
  });

  test('can be attached by its owner only, and then cannot be deleted', async () => {
    const { data: photo } = await upload(member, '/upload', PNG);
    const { data: note } = await upload(member, '/uploadFile', 'Hello');
    const claim = { url: photo.url, ownerId: member.id, field: 'receipt', isImage: true };
    const attach = (change) =>
      transact((context) => requireOwnFile(context, { ...claim, ...change }));

    expect(await attach({})).toEqual(photo);
    for (const change of [
      { ownerId: other.id },
      { url: photo.key },
      { url: `https://example.com${photo.url}` },
    ]) {
      await expect(attach(change)).rejects.toMatchObject({
        issues: [{ message: 'errors.unknownFile', path: ['receipt'] }],
      });
    }
    await expect(attach({ url: note.url })).rejects.toThrow('errors.notAnImage');

    await sql`create table test_receipts (file_id integer references files)`.execute(db);
    await sql`insert into test_receipts values (${photo.id})`.execute(db);
    expect(await member.send('deleteFiles', { ids: [note.id, photo.id] })).toMatchObject({
      status: 409,
      error: 'errors.fileInUse',
    });
    expect((await member.fetch(note.url)).status).toBe(200);
  });
});

test('the media library is public to read, and only administrators change it', async () => {
  const { data } = await upload(admin, '/upload?folder=company', PNG, 'logo.png');
  const response = await visitor.fetch(data.url);
  expect([response.status, response.headers.get('cache-control')]).toEqual([
    200,
    expect.stringMatching(/^public/),
  ]);
  expect((await admin.get('getFileFolders')).folders).toMatchObject([
    { value: 'products', count: 0 },
    { value: 'bulletins' },
    { value: 'company', label: 'Company', count: 1, size: data.size },
    { value: 'general' },
    { value: 'private', count: 0 },
  ]);
  expect((await member.get('getFileFolders')).folders).toMatchObject([{ value: 'private' }]);
  expect((await member.get('listFiles', { folder: 'company' })).total).toBe(0);
  expect((await member.send('deleteFiles', { ids: [data.id] })).status).toBe(404);

  const colleague = await newStaff();
  expect((await colleague.send('deleteFiles', { ids: [data.id, 2_000_000_000] })).status).toBe(404);
  expect(await colleague.get('deleteFiles', { ids: [data.id] })).toEqual({ deleted: 1 });
  const gone = await visitor.fetch(data.url);
  expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, 'no-store']);
  expect((await admin.get('listLog', { pageSize: 1 })).rows).toMatchObject([
    { action: 'fileDeleted', subject: 'logo.png', actor: colleague.account },
  ]);
});
