import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { flattenMenu } from '../../src/contract/page/menu.ts';
import { mailNotices } from '../../src/server/notices/emails/mailNotices.ts';
import { smtpSender } from '../../src/server/delivery/smtpSender.ts';
import { claim, fail, LEASE, PAUSES } from '../../src/server/notices/emails/queue.ts';
import { notify } from '../../src/server/notices/notices.ts';
import { company } from '../../src/server/settings/company.ts';
import { later, MINUTE } from '../../src/server/time/Clock.ts';
import { newAddress, newProduct } from '../support/server/goods.ts';
import { orderForm } from '../support/server/orders.ts';
import { BANK, startTestServer, TRANSACTION_PASSWORD } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

/** What the mail server does about each address before it takes a message for it. */
const gates = new Map<string, () => Promise<unknown>>();
const mails: { to: string; content: string }[] = [];
const { server: smtp } = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  onRcptTo({ address }, _, done) {
    (gates.get(address)?.() ?? Promise.resolve()).then(() => done(), done);
  },
  onData(stream, { envelope }, done) {
    const to = envelope.rcptTo[0].address;
    void text(stream).then((content) => (mails.push({ to, content }), done()));
  },
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void smtp.close());
const url = new URL(`smtp://127.0.0.1:${(smtp.address() as AddressInfo).port}`);

const server = await startTestServer({
  senders: { email: smtpSender({ url, from: 'no-reply@example.com' }) },
});
const { db, platform, clock, advance, transact, newMember, newStaff } = server;
const admin = await newStaff();
const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

describe('a bulletin', () => {
  beforeEach(() => db.deleteFrom('bulletins').execute());
  const inMinutes = (minutes) => later(clock.now, minutes * MINUTE).toISOString();
  const form = (title, more = {}) => ({
    kind: 'news',
    texts: { en: { title, body: 'Words' } },
    ...more,
  });
  const draft = (...details) => admin.get('saveBulletin', form(...details));
  const publish = async (...details) => admin.get('publishBulletin', await draft(...details));
  const titles = async (member, input = {}) =>
    (await member.get('listBulletins', input)).rows.map(({ title }) => title);
  const unread = async (member) => (await member.get('getBadges')).bulletins;

  test('can be reached only between its start and its end, and until it is withdrawn', async () => {
    const member = await newMember(0);
    const saved = await draft('Sale', { startsAt: inMinutes(2), endsAt: inMinutes(4) });
    const { id } = saved;
    const stateOf = async () => (await admin.get('previewBulletin', { id })).state;
    async function expectHidden(state) {
      expect(await stateOf()).toBe(state);
      expect((await member.send('getBulletin', { id })).status).toBe(404);
      expect(await member.get('markBulletinsRead', { ids: [id] })).toEqual({ marked: 0 });
      expect([await titles(member, { search: 'Sale' }), await unread(member)]).toEqual([[], 0]);
    }

    await expectHidden('draft');
    const published = await admin.get('publishBulletin', saved);
    advance(2 * MINUTE - 1);
    await expectHidden('scheduled');
    advance(1);
    expect([await stateOf(), await titles(member), await unread(member)]).toEqual([
      'live',
      ['Sale'],
      1,
    ]);
    expect((await admin.send('deleteBulletin', published)).error).toBe('errors.bulletinPublished');
    const withdrawn = await admin.get('withdrawBulletin', published);
    await expectHidden('withdrawn');
    const again = await admin.get('publishBulletin', withdrawn);
    advance(2 * MINUTE);
    await expectHidden('ended');
    const over = await admin.get('withdrawBulletin', again);
    expect((await admin.send('publishBulletin', over)).error).toBe('errors.bulletinEnded');
    await admin.get('deleteBulletin', over);

    const log = await db.selectFrom('log').selectAll().where('subject', '=', 'Sale').execute();
    expect(new Set(log.map(({ action }) => action))).toEqual(
      new Set(['bulletinSaved', 'bulletinPublished', 'bulletinWithdrawn', 'bulletinDeleted']),
    );
  });

  test('is read by each member for herself, and publishing writes nothing for any', async () => {
    const [mei, siti] = [await newMember(0), await newMember(0)];
    await publish('Pinned', { isPinned: true, startsAt: inMinutes(-9) });
    const { id } = await publish('Older 100%', { kind: 'briefing', startsAt: inMinutes(-5) });
    await publish('Newer');
    await publish('Later', { startsAt: inMinutes(1) });
    expect(await titles(mei)).toEqual(['Pinned', 'Newer', 'Older 100%']);
    expect(await titles(mei, { search: '% older' })).toEqual(['Older 100%']);
    expect(await titles(mei, { kind: 'briefing' })).toEqual(['Older 100%']);
    await mei.get('getBulletin', { id });
    expect(await db.selectFrom('bulletinReads').selectAll().execute()).toEqual([]);

    const both = [1, 2].map(() => mei.get('markBulletinsRead', { ids: [id] }));
    expect((await Promise.all(both)).map(({ marked }) => marked).sort()).toEqual([0, 1]);
    expect(await titles(mei, { status: 'read' })).toEqual(['Older 100%']);
    expect([await unread(mei), await unread(siti)]).toEqual([2, 3]);
    expect(await mei.get('markBulletinsRead', {})).toEqual({ marked: 2 });
    advance(MINUTE);
    expect(await titles(mei, { status: 'unread' })).toEqual(['Later']);
  });

  test('falls back to the other Chinese script, and then to English', async () => {
    const member = await newMember(0);
    const written = (title) => ({ title, body: `${title} <b>$t(ui.yes)</b>` });
    const texts = { en: written('Hello'), 'zh-cn': written('你好'), ja: { title: ' ', body: '' } };
    const { id } = await publish('', { texts });
    const read = (language) =>
      member.with({ 'Accept-Language': language }).get('getBulletin', { id });
    expect(await read('zh-cn')).toMatchObject({ ...written('你好'), isFallback: false });
    expect(await read('zh-tw')).toMatchObject({ ...written('你好'), isFallback: true });
    expect(await read('ja')).toMatchObject({ ...written('Hello'), isFallback: true });
  });

  test('takes one of two edits of a version, and is published only as it was seen', async () => {
    const [first, colleague] = [await draft('First'), await newStaff()];
    const answers = await Promise.all(
      [admin, colleague].map((one) => one.send('saveBulletin', form(one.account, first))),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { title, changedBy } = await admin.get('previewBulletin', { id: first.id });
    expect(title).toBe(changedBy);
    expect((await admin.send('publishBulletin', first)).error).toBe('errors.bulletinChanged');
    const unversioned = await admin.send('saveBulletin', form('Blind', { id: first.id }));
    expect(unversioned.error).toBe('errors.bulletinChanged');
  });

  test('holds on to its pictures, and names what is wrong with its input', async () => {
    const { data: file } = await upload(admin, '/upload?folder=bulletins', picture);
    const { data: own } = await upload(admin, '/upload', picture);
    const { id } = await publish('Look', { pictures: [file.url] });
    expect((await admin.get('getBulletinForm', { id })).pictures).toEqual([file.url]);
    expect((await admin.send('deleteFiles', { ids: [file.id] })).error).toBe('errors.fileInUse');

    const faults = [
      [{ pictures: [own.url] }, 'errors.notInLibrary'],
      [{ texts: undefined }, 'bulletin.textNeeded'],
      [{ texts: { en: { title: ' ', body: ' ' } } }, 'bulletin.textNeeded'],
      [{ texts: { en: { title: 'No text' } } }, 'validation.required'],
      [{ startsAt: '2026-06-30T23:59:60Z' }, 'widgets.date.badDateTime'],
      [
        { startsAt: '2027-01-01T01:00:00Z', endsAt: '2027-01-01T09:00:00+08:00' },
        'errors.bulletinPeriod',
      ],
    ];
    for (const [change, error] of faults) {
      expect((await admin.send('saveBulletin', form('Faulty', change))).error).toBe(error);
    }
    expect((await admin.get('listAllBulletins', {})).total).toBe(1);
  });
});

let readers = 0;
const ALL = { approvals: true, shipments: true, transfers: true, language: 'en' };
async function newReader(points = {}, more = {}) {
  const email = `reader${(readers += 1)}@example.com`;
  const member = await newMember(points, { email, ...more });
  await member.get('savePushSettings', ALL);
  return Object.assign(member, { email });
}
const mailsTo = ({ email }) => mails.filter(({ to }) => to === email);

test('each decision, shipment, transfer and failed payout gives a notice that leads to it', async () => {
  const transactionPassword = TRANSACTION_PASSWORD;
  const member = await newReader({ bonus: 5000, shopping: 500 }, { level: 'member' });
  const addressId = await newAddress(server, member);
  const approve = ({ id }) => admin.get('approveApplication', { id });
  const expected: [topic: string, link: string][] = [];

  const free = { package: 'promotion', freightWest: 0n, freightEast: 0n, price: 500, pv: 400 };
  const goods = [{ variantId: (await newProduct(server, free)).variantId, quantity: 1 }];
  const upgrading = { level: 'silver', total: 500, addressId, goods, transactionPassword };
  const upgraded = await member.get('applyForUpgrade', upgrading);
  await approve(upgraded.upgrade);
  expected.push(['approvals', `/orderDetail/${upgraded.id}`]);

  const { variantId } = await newProduct(server);
  const { id } = await member.get(
    'placeOrder',
    await orderForm(member, { variantId, quantity: 1 }),
  );
  await admin.get('shipOrder', { id, courier: 'GDEX', trackingNo: '1' });
  await approve((await member.get('applyForRefund', { id, rate: 100, reason: 'Dented' })).refund);
  expected.push(['shipments', `/orderDetail/${id}`], ['approvals', `/orderDetail/${id}`]);

  const center = await member.get('applyForCenter', { centerNo: 'KL07', remarks: 'A shop' });
  await admin.get('rejectApplication', { id: center.id, reason: 'Too soon' });
  expected.push(['approvals', '/serviceCenter']);

  const bank = {
    bankName: 'Maybank',
    bankAccountName: 'Rattan',
    bankAccountNumber: '514000123456',
  };
  await company.change(db, bank);
  const receipt = (await upload(member, '/upload', picture)).data.url;
  const remitting = { kind: 'order', amount: 500, reference: 'MB123456', receipt };
  const remittance = await member.get('reportRemittance', remitting);
  await approve(remittance);
  expected.push(['approvals', `/remittance?number=${remittance.number}`]);

  const { id: accountId } = await member.get('addCollectionAccount', BANK);
  const withdrawing = { accountId, points: 1000, transactionPassword };
  const withdrawal = await member.get('applyForWithdrawal', withdrawing);
  await approve(withdrawal);
  await admin.get('createPayoutBatch');
  await admin.get('markPayoutFailed', { id: withdrawal.id, reason: 'Closed account' });
  const detail = `/withdrawalDetail/${withdrawal.id}`;
  expected.push(['approvals', detail], ['approvals', detail]);

  const sending = { toMemberNo: member.account, kind: 'bonus', points: 100, transactionPassword };
  const { number } = await (await newMember()).get('sendTransfer', sending);
  expected.push(['transfers', `/transfer?tabs=in&in.number=${number}`]);

  const { rows } = await member.get('listNotices', { order: 'ascending' });
  expect(rows.map(({ link }) => link)).toEqual(expected.map(([, link]) => link));
  const routes = flattenMenu(platform.content.menu).map(({ path }) => path);
  const routeOf = ({ link }) => link.replace(/\?.*/, '').replace(/\d+$/, ':id');
  expect(routes).toEqual(expect.arrayContaining(rows.map(routeOf)));
  for (const list of ['listTransfersIn', 'listRemittances'] as const) {
    const own = list === 'listRemittances' ? remittance.number : number;
    expect((await member.get(list, { number: own })).total).toBe(1);
    expect((await member.get(list, { number: 'X1' })).total).toBe(0);
  }
  expect(await member.get('getBadges')).toMatchObject({ notices: expected.length, approvals: 0 });

  // The same notices again, under each setting by itself.
  const notices = await db
    .selectFrom('notices')
    .selectAll()
    .where('userId', '=', member.id)
    .orderBy('id')
    .execute();
  const queue = () => db.deleteFrom('unmailedNotices').returning('noticeId').execute();
  expect(await queue()).toHaveLength(expected.length);
  for (const topic of ['approvals', 'shipments', 'transfers']) {
    const none = { approvals: false, shipments: false, transfers: false, language: 'en' };
    await member.get('savePushSettings', { ...none, [topic]: true });
    for (const [index, { message, placeholders }] of notices.entries()) {
      await notify(platform.call(), member.id, message, placeholders);
      expect(await queue(), `${message} under ${topic}`).toHaveLength(
        expected[index][0] === topic ? 1 : 0,
      );
    }
  }
});

// Sessions lapse as the clock moves, so each look at the list is a new member of staff's.
describe('an email', () => {
  beforeEach(() => db.deleteFrom('unmailedNotices').execute());
  const tell = ({ id }) =>
    transact((context) =>
      notify(context, id, 'notices.serviceCenter.approved', { number: 'C1001' }, '/serviceCenter'),
    );
  const refuse = ({ email }, responseCode) => {
    const error = Object.assign(new Error('Mailbox full'), { responseCode });
    const gate = vi.fn(() => Promise.reject(error));
    gates.set(email, gate);
    return gate;
  };
  const failures = async () => (await (await newStaff()).get('listFailedEmails', {})).rows;

  test('that fails waits, and then goes once however many servers try', async () => {
    await company.change(db, { publicUrl: 'https://office.example.com' });
    const reader = await newReader();
    const gate = refuse(reader, 451);
    await tell(reader);
    await mailNotices(platform);
    expect(await failures()).toMatchObject([
      { state: 'retrying', tries: 1, failure: expect.stringContaining('451 Mailbox full') },
    ]);

    advance(PAUSES[0] - 1);
    await mailNotices(platform);
    expect(gate).toHaveBeenCalledOnce();
    gates.clear();
    advance(1);
    await Promise.all([mailNotices(platform), mailNotices(platform)]);
    expect(mailsTo(reader)).toHaveLength(1);
    expect(mailsTo(reader)[0].content).toContain('https://office.example.com/serviceCenter');
    expect(await db.selectFrom('unmailedNotices').selectAll().execute()).toEqual([]);
  });

  test('to a slow or a bad address holds up neither the others nor the database', async () => {
    const [slow, bad, good] = [await newReader(), await newReader(), await newReader()];
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    gates.set(slow.email, () => held);
    refuse(bad, 550);
    for (const reader of [slow, bad, good]) await tell(reader);
    const run = mailNotices(platform);
    await vi.waitFor(() => expect(mailsTo(good)).toHaveLength(1), { timeout: 8000 });
    // Nothing holds the slow one's row.
    const lockable = db.selectFrom('unmailedNotices').innerJoin('notices', 'id', 'noticeId');
    await lockable.selectAll().where('userId', '=', slow.id).forUpdate().noWait().execute();
    expect(mailsTo(slow)).toEqual([]);
    release();
    await run;
    expect([mailsTo(slow).length, mailsTo(bad).length]).toEqual([1, 0]);
  });

  test('outlives a server that dies while it is sending', async () => {
    const reader = await newReader();
    await tell(reader);
    const lost = (await claim(platform.call()))!;
    await mailNotices(platform);
    expect(mailsTo(reader)).toEqual([]);
    advance(LEASE);
    // Were it only slow, its outcome must not touch the try that has taken over.
    gates.set(reader.email, async () => {
      await fail(platform.call(), lost, new Error('A late word'));
      expect(await failures()).toEqual([]);
    });
    await mailNotices(platform);
    expect(mailsTo(reader)).toHaveLength(1);
  });

  test('is not sent for what was undone, nor once she has turned it off', async () => {
    const reader = await newReader();
    const undone = transact(async (context) => {
      await notify(context, reader.id, 'notices.serviceCenter.approved', { number: 'C1' });
      throw new Error('Refused');
    });
    await expect(undone).rejects.toThrow('Refused');
    await mailNotices(platform);
    await tell(reader);
    await reader.get('savePushSettings', { ...ALL, approvals: false });
    await mailNotices(platform);
    expect(mailsTo(reader)).toEqual([]);
  });

  test('is given up after its last try, and staff can send it again', async () => {
    const reader = await newReader();
    const gate = refuse(reader, 452);
    await tell(reader);
    for (const pause of [0, ...PAUSES, LEASE, PAUSES.at(-1)!]) {
      advance(pause);
      await mailNotices(platform);
    }
    expect(gate).toHaveBeenCalledTimes(PAUSES.length + 1);
    const [{ id, ...row }] = await failures();
    expect(row).toMatchObject({ state: 'givenUp', email: reader.email, nextTryAt: null });

    const staff = await newStaff();
    expect((await staff.get('getBadges')).failedEmails).toBe(1);
    gates.clear();
    expect(await staff.get('resendEmails', { ids: [id] })).toEqual({ count: 1 });
    expect(await staff.get('dismissEmails', {})).toEqual({ count: 0 });
    await mailNotices(platform);
    expect([mailsTo(reader).length, await failures()]).toEqual([1, []]);
  });
});
