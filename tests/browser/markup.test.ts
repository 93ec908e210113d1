import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import readWorkbook from 'read-excel-file/node';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { mailNotices } from '../../src/server/notices/emails/mailNotices.ts';
import { sendContactWarnings } from '../../src/server/auth/contactWarnings.ts';
import { smtpSender } from '../../src/server/delivery/smtpSender.ts';
import { runImports } from '../../src/server/imports/runImports.ts';
import type { OperationId } from '../../src/server/operations/Handler.ts';
import { moveTo, visit } from '../support/browser/pages.ts';
import { setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { hasText, MADE_OF_MARKUP, Marker, RAW_HTML } from '../support/markup/Marker.ts';
import { writeEveryText } from '../support/markup/writeEveryText.ts';
import type { Api } from '../support/server/Api.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import { menuOf } from '../support/server/studio.ts';

const mails: string[] = [];
const { server: smtp } = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  onData: (stream, _, done) => void text(stream).then((mail) => (mails.push(mail), done())),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void smtp.close());
const mailServer = new URL(`smtp://127.0.0.1:${(smtp.address() as AddressInfo).port}`);

const openWindow = setUpBrowser();
const server = await startTestServer({
  senders: { email: smtpSender({ url: mailServer, from: 'no-reply@example.com' }) },
});
const { url, platform, clock } = server;
const { operations } = platform.project.contract;
// The browser's date filters follow the real clock.
clock.now = new Date();
const marker = new Marker();
const { admin, member, written, records } = await writeEveryText(server, marker);
await runImports(platform);

/** Fails unless some marks are in a text, and each is whole. */
function expectWholeMarks(shown: string, fewest: number) {
  const { found, changed } = marker.read(shown);
  expect([...new Set(changed)]).toEqual([]);
  expect(new Set(found).size).toBeGreaterThanOrEqual(fewest);
}

test('each text field of the contract has been written', () => {
  const writes = [...operations.values()].filter(
    ({ effect, input }) => effect !== 'read' && hasText(input),
  );
  // Two of them find a role by its name, and the cells of the third are fields of `shipOrder`.
  const others = ['updateRole', 'deleteRole', 'importShipments'];
  const missed = writes.filter(({ id, feature }) => !written.has(id) && !feature);
  expect(missed.map(({ id }) => id).sort(), 'see writeEveryText.ts').toEqual(others.sort());
});

test('an email is plain text, with no header that a text has added', async () => {
  await mailNotices(platform);
  await sendContactWarnings(platform);
  const bodies = mails.map((mail) => {
    const [, head = '', body = ''] = /^(.*?)\r\n\r\n(.*)$/s.exec(mail)!;
    expect(head.match(/^\S+/gm)!.sort().join(' ')).toBe(
      'Content-Transfer-Encoding: Content-Type: Date: From: MIME-Version: Message-ID: Subject: To:',
    );
    expect(head).toMatch(/^Content-Type: text\/plain;/m);
    if (/^Content-Transfer-Encoding: base64/m.test(head)) return atob(body);
    return unescape(body.replaceAll('=\r\n', '').replaceAll('=', '%'));
  });
  expectWholeMarks(bodies.join('\n'), 6);
});

/** Each list that offers an export, as `exportList` names it. */
function exportedLists() {
  const lists: Record<string, string>[] = [];
  for (const page of platform.content.pages.values()) {
    JSON.stringify(page, (_, block) => {
      if (block?.type !== 'list' || !block.export) return block;
      const { required = [] } = operations.get(page.operations[block.call.operation]!.id)!.input;
      const input = required.map((name) => [name, name === 'id' ? 1 : member.account]);
      lists.push({
        page: page.id,
        block: block.id,
        input: JSON.stringify(Object.fromEntries(input)),
      });
      return block;
    });
  }
  return lists;
}

async function cellsOf(response: Response): Promise<string> {
  const file = Buffer.from(await response.arrayBuffer());
  const xml = Object.values(unzipSync(file)).map((part) => strFromU8(part));
  expect(xml.join()).not.toMatch(/<(f|u|hyperlink)\b/i);
  return (await readWorkbook(file))[0]!.data.flat().join('\n');
}

test('no cell of an export is a formula, and each text is as it was written', async () => {
  const [sheets, fields]: string[][] = [[], []];
  for (const list of exportedLists()) {
    async function download(format: string) {
      const address = `/fileExport?${new URLSearchParams({ ...list, format })}`;
      const response = await admin.fetch(address);
      return response.status === 403 ? member.fetch(address) : response;
    }
    const workbook = await download('xlsx');
    // The gallery's lists and those of a closed day do not exist here.
    expect(workbook.status).toBeLessThan(500);
    const cells = workbook.ok ? await cellsOf(workbook) : '';
    if (marker.read(cells).found.length === 0) continue;
    sheets.push(cells);
    fields.push(...parse(await (await download('csv')).text(), { bom: true }).flat());
  }
  expectWholeMarks(sheets.join('\n'), 20);
  expectWholeMarks(fields.join('\n'), 20);
  expect(fields.filter((field) => /^\s*[=@]/.test(field))).toEqual([]);

  const bankFile = await admin.fetch(operations.get('downloadPayoutBatch')!.path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ id: records.batch }),
  });
  expectWholeMarks(await cellsOf(bankFile), 3);
});

/** The routes that show one record, each with a record that has markup. */
const RECORDS = {
  '/to_proDetail': records.product,
  '/productEdit': records.product,
  '/bulletins/:id': records.bulletin,
  '/bulletinEditor/preview/:id': records.bulletin,
  '/orderDetail/:id': records.order,
  '/orderReceipt/:id': records.order,
  '/packingSlip/:id': records.order,
  '/regDetail/:memberNo': records.memberNo,
  '/withdrawalDetail/:id': records.withdrawal,
  '/people/member/:memberNo': member.account,
  '/people/chart/:memberNo': member.account,
  '/imports/:id': records.import,
  '/approvals/:id': records.application,
  '/payouts/:id': records.batch,
  '/studio/pages/:id': records.page,
  '/studio/dictionaries/:name': 'feedbackType',
};

/** Whether a page would be told of Markdown, or of a new mark. Asking costs far less than opening it. */
async function readsMarkup(caller: Api, pageId: string, seen: Set<string>) {
  for (const { id, effect, answer } of Object.values(
    platform.content.pages.get(pageId)!.operations,
  )) {
    if (effect !== 'read' || answer === 'file' || operations.get(id)!.input.required?.length)
      continue;
    const told = JSON.stringify((await caller.send(id as OperationId)).data);
    if (told.includes(RAW_HTML)) return true;
    if (marker.read(told).found.some((mark) => !seen.has(mark))) return true;
  }
  return false;
}

const readScreen = (page: Page) =>
  page.evaluate((made) => {
    const inputs = [...document.querySelectorAll<HTMLInputElement>('input, textarea')];
    return {
      shown: [document.title, document.body.textContent, ...inputs.map(({ value }) => value)].join(
        '\n',
      ),
      made: [...document.querySelectorAll(made)].map(({ outerHTML }) => outerHTML),
    };
  }, MADE_OF_MARKUP);

test('screens show each text as it was written, and Markdown makes no HTML or script link', async () => {
  const texts: string[] = [];
  const [opened, seen] = [new Set<string>(), new Set<string>()];
  for (const caller of [member, admin]) {
    const page = await openWindow({ baseURL: url, reducedMotion: 'reduce' });
    const value = { key: caller.headers.Authorization!.replace('Bearer ', ''), id: caller.account };
    await page.addInitScript(
      (session) => localStorage.setItem('rattan.session', session),
      JSON.stringify({ value }),
    );
    await visit(page, '/?lang=en');
    for (const { path, page: id, meta } of await menuOf(caller)) {
      if (!id || meta.type !== 'menu' || opened.has(path)) continue;
      const record = RECORDS[path];
      if (record === undefined && (path.includes('/:') || !(await readsMarkup(caller, id, seen))))
        continue;
      opened.add(path);
      const query = record === undefined || path.includes('/:') ? '' : `?id=${record}`;
      await moveTo(page, path.replace(/:\w+/, record) + query);
      const { shown, made } = await readScreen(page);
      expect.soft(made, path).toEqual([]);
      texts.push(shown);
      for (const mark of marker.read(shown).found) seen.add(mark);
    }
  }
  expect(texts.some((shown) => shown.includes(`Bold ${RAW_HTML} a `))).toBe(true);
  expectWholeMarks(texts.join('\n'), 70);
}, 600_000);
