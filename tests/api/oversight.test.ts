import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { sign } from '../../src/contract/wire/signing.ts';
import { Clients } from '../../src/server/clients/Clients.ts';
import { drawReceipt } from '../../src/server/demo/acts/drawReceipt.ts';
import { Operations } from '../../src/server/operations/Operations.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const server = await startTestServer();
const { db, platform, advance, newMember, newApplicant, newStaff } = server;
const admin = await newStaff();
const lines = async (filter) => (await admin.get('listLog', { pageSize: 200, ...filter })).rows;

describe('feedback', () => {
  const suggestion = 'My parcel came a day late, and one corner of the box was soaked.';
  const form = { type: 'delivery', suggestion };

  test('gets replies, which the member is told of and reads without the writer’s name', async () => {
    const [member, other] = [await newMember(0), await newMember(0)];
    const long = `<b>$t(ui.yes)</b>\n${'👩‍👩‍👧'.repeat(70)}`;
    const sent = await member.get('sendFeedback', { ...form, suggestion: long });
    const excerpt = `<b>$t(ui.yes)</b> ${'👩‍👩‍👧'.repeat(42)}…`;
    expect(sent).toMatchObject({
      status: 'open',
      typeName: 'Orders and delivery',
      suggestion: long,
      excerpt,
    });

    for (const text of [' Sorry. ', 'A new one is on its way.']) {
      await admin.get('replyToFeedback', { id: sent.id, text });
    }
    expect((await member.get('listOwnFeedback', {})).rows).toMatchObject([
      {
        status: 'replied',
        replies: [{ text: 'Sorry.', by: null }, { text: 'A new one is on its way.' }],
      },
    ]);
    const { rows: notices } = await member.get('listNotices', {});
    expect(notices.map(({ text }) => text)).toEqual(
      Array(2).fill(expect.stringContaining(excerpt)),
    );
    expect((await other.get('listOwnFeedback', {})).total).toBe(0);

    const filter = {
      memberNo: member.account.toLowerCase(),
      status: 'replied',
      search: 'UI.YES',
    } as const;
    expect((await admin.get('listFeedback', filter)).rows).toMatchObject([
      { id: sent.id, replies: [{ by: 'Daniel Wong' }, {}] },
    ]);
    expect((await admin.get('listFeedback', { ...filter, search: '%' })).total).toBe(0);
    expect((await member.send('withdrawFeedback', { id: sent.id })).error).toBe(
      'errors.feedbackNotOpen',
    );
  });

  test('is limited to five open messages, also when they are sent at once', async () => {
    const member = await newMember(0);
    const answers = await Promise.all(
      Array.from({ length: 7 }, () => member.send('sendFeedback', form)),
    );
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused).toMatchObject(
      Array(2).fill({
        status: 409,
        error: 'errors.tooMuchFeedback',
        message: expect.stringContaining('5'),
      }),
    );

    const [first, second] = (await member.get('listOwnFeedback', {})).rows;
    expect(first.excerpt).toBe('My parcel came a day late, and one corner of the box was…');
    await member.get('withdrawFeedback', { id: first.id });
    await admin.get('closeFeedback', { id: second.id });
    expect(await member.get('getFeedbackTerms')).toMatchObject({ open: 3 });
    expect((await admin.send('replyToFeedback', { id: first.id, text: 'Hi' })).status).toBe(409);
    await admin.get('replyToFeedback', { id: second.id, text: 'After all' });
    await member.get('sendFeedback', form);
  });

  test('refuses a blank text, an unknown type and another’s picture, and keeps its own', async () => {
    const [member, other] = [await newMember(0), await newMember(0)];
    const scene = { call: platform.call(), idOf: async () => member.id };
    const picture = await drawReceipt(scene as never, member.account, 'RM 1', 'R1');

    const bad = await member.send('sendFeedback', { type: 'constructor', suggestion: ' \n' });
    expect(Object.keys(bad.fields!).sort()).toEqual(['suggestion', 'type']);
    expect((await other.send('sendFeedback', { ...form, picture })).error).toBe(
      'errors.unknownFile',
    );

    expect(await member.get('sendFeedback', { ...form, picture })).toMatchObject({ picture });
    const opened = await Promise.all([member, admin, other].map((one) => one.fetch(picture)));
    expect(opened.map(({ status }) => status)).toEqual([200, 200, 404]);
    const ids = (await member.get('listFiles', {})).rows.map(({ id }) => id);
    expect((await member.send('deleteFiles', { ids })).error).toBe('errors.fileInUse');
  });

  test('takes a type that an administrator adds, and keeps its label once it is deleted', async () => {
    const member = await newMember(0);
    const labels = { 'zh-cn': '活动', 'zh-tw': '活動', en: 'Events', ja: 'イベント' };
    const at = await admin.get('saveDictionaryValue', {
      parent: 'feedbackType',
      value: 'events',
      labels,
    });
    await member.get('sendFeedback', { ...form, type: 'events' });
    const read = async () =>
      (await member.with({ 'Accept-Language': 'ja' }).get('listOwnFeedback', {})).rows;
    expect(await read()).toMatchObject([{ typeName: 'イベント' }]);

    await admin.get('deleteDictionaryValue', at);
    expect(await read()).toMatchObject([{ typeName: 'Events' }]);
    expect((await member.send('sendFeedback', { ...form, type: 'events' })).error).toBe(
      'feedback.unknownType',
    );
  });
});

describe('clients', () => {
  /** The errors of a call that is signed in its URL, and of one that is signed in its body. */
  async function signedBy({ key: appKey, secret: appSecret }) {
    const fields = { appKey, timestamp: '1', platform: 'app' };
    const stamp = { ...fields, sign: sign({ ...fields, appSecret }) };
    const path = '/app/clientService/getDataList.do';
    const inUrl = await admin.raw(`${path}?${new URLSearchParams(stamp)}`, '{}');
    const inBody = await admin.raw(path, JSON.stringify(stamp));
    expect(inBody.error).toBe(inUrl.error);
    return inUrl.error ?? 'accepted';
  }

  test('sign with their own secret, until it is renewed or they are disabled or deleted', async () => {
    const [web] = (await admin.get('listClients', {})).rows;
    expect(await signedBy({ ...web, key: 'android' })).toBe('errors.unknownApp');
    const app = await admin.get('addClient', { name: 'Android', key: 'android' });
    const { id } = app;
    expect(await signedBy(app)).toBe('accepted');
    expect(await signedBy({ ...app, secret: web.secret })).toBe('errors.wrongSignature');
    expect(await signedBy({ ...web, secret: app.secret })).toBe('errors.wrongSignature');

    const renewed = await admin.get('renewClientSecret', { id });
    expect(await signedBy(app)).toBe('errors.wrongSignature');
    await admin.get('setClientEnabled', { id, enabled: false });
    expect(await signedBy(renewed)).toBe('errors.appDisabled');
    await admin.get('setClientEnabled', { id, enabled: true });
    expect(await signedBy(renewed)).toBe('accepted');
    for (const key of [app.key, web.key]) {
      expect((await admin.send('addClient', { name: 'Twin', key })).fields).toHaveProperty('key');
    }
    await admin.get('deleteClient', { id });
    expect(await signedBy(renewed)).toBe('errors.unknownApp');

    expect((await lines({ search: 'android' })).map(({ action }) => action)).toEqual([
      ...['clientDeleted', 'clientChanged', 'clientChanged', 'clientSecretRenewed', 'clientAdded'],
    ]);
    const logged = JSON.stringify(
      await db.selectFrom('log').select(['subject', 'details']).execute(),
    );
    for (const { secret } of [app, renewed]) expect(logged).not.toContain(secret);
  });

  test('include the web app, which can only be renamed', async () => {
    const [web] = (await admin.get('listClients', {})).rows;
    const { id } = web;
    expect(web).toMatchObject({ name: 'Web app', key: 'rattan-web', isOriginal: true });
    expect((await admin.send('deleteClient', { id })).error).toBe('errors.originalData');
    expect((await admin.send('renewClientSecret', { id })).error).toBe('errors.webAppFixed');
    expect((await admin.send('setClientEnabled', { id, enabled: false })).error).toBe(
      'errors.webAppFixed',
    );
    await admin.get('renameClient', { id, name: 'Portal' });
    expect((await admin.get('listClients', {})).rows[0]).toEqual({ ...web, name: 'Portal' });
    expect(await signedBy(web)).toBe('accepted');
  });

  test('are read by another server once in five seconds, however many calls it gets', async () => {
    const app = await admin.get('addClient', { name: 'Kiosk', key: 'kiosk' });
    const counted = { selectFrom: vi.fn((table) => db.selectFrom(table)) };
    const far = new Clients(
      counted as never,
      platform.clock,
      platform.project.settings.profile?.stamp,
    );
    await far.secretOf('rattan-web');
    expect(counted.selectFrom).not.toHaveBeenCalled();
    await Promise.allSettled(['kiosk', 'kiosk', 'nobody'].map((key) => far.secretOf(key)));
    await admin.get('setClientEnabled', { id: app.id, enabled: false });
    expect(await far.secretOf('kiosk')).toBe(app.secret);
    expect(counted.selectFrom).toHaveBeenCalledTimes(1);
    advance(5000);
    await expect(far.secretOf('kiosk')).rejects.toThrow('errors.appDisabled');
  });
});

describe('the log', () => {
  const { contract } = platform.project;
  const all = [...contract.operations.values()];

  test('gets a line from every staff write of the contract, even if its handler writes none', async () => {
    const writes = all.filter(
      (one) => one.effect !== 'read' && one.permission?.startsWith('admin.'),
    );
    expect(writes.length).toBeGreaterThan(60);
    const bare = writes.map((one) => [
      one.id,
      { ...one, input: {}, terms: undefined, idempotencyHeader: undefined },
    ]);
    const silent = Object.fromEntries(writes.map(({ id }) => [id, () => null]));
    const operations = new Operations({ ...contract, operations: new Map(bare as never) }, silent);
    const clerk = await newStaff();
    const call = await platform.as(platform.call('en'), clerk.id);
    for (const { id } of writes) await operations.invokeByName(call, id, {});

    const logged = await lines({ actor: clerk.account, topic: 'other', order: 'ascending' });
    expect(logged.map(({ details }) => details)).toEqual(writes.map(({ id }) => `API call: ${id}`));
    expect(logged.filter(({ subject }) => subject.startsWith('permission.'))).toEqual([]);
  });

  test('tells approvals, grants, settings and exports once each, by topic and by member', async () => {
    const [member, clerk] = [await newApplicant(), await newStaff()];
    const memberNo = member.account;
    const { id, number } = await member.get('applyForWithdrawal', member.form);
    await clerk.get('approveApplication', { id });
    await clerk.get('requestGrant', { memberNo, kind: 'voucher', points: 5, reason: 'Prize' });
    await clerk.get('saveFreight', { west: 7, east: 14 });
    expect((await clerk.send('saveFreight', { west: -1, east: 14 })).status).toBe(422);
    const batch = await clerk.get('createPayoutBatch', {});
    const { path } = contract.operations.get('downloadPayoutBatch')!;
    const headers = { 'Content-Type': 'application/json' };
    await clerk.fetch(path, { method: 'POST', headers, body: JSON.stringify({ id: batch.id }) });
    const query = new URLSearchParams({
      page: 'admin/log',
      block: 'list',
      format: 'csv',
      input: '{"topic":"approvals"}',
    });
    expect(await (await clerk.fetch(`/fileExport?${query}`)).text()).toContain(
      `Daniel Wong · ${clerk.account}`,
    );

    const told = async (filter) =>
      (await lines({ actor: clerk.account, ...filter })).map(({ action, subject, details }) =>
        [action, subject, details].join(' | '),
      );
    expect(await told({ topic: 'approvals' })).toEqual([
      `approved | ${number} | Application: Withdrawal · Member number: ${memberNo} · Points: 1,000.00`,
    ]);
    expect(await told({ topic: 'settings' })).toEqual([
      'freightChanged | 7 / 14 | West Malaysia: 7.00 · East Malaysia: 14.00',
    ]);
    expect(await told({ topic: 'exports' })).toEqual([
      'exported | Log | Format: CSV',
      `payoutFileDownloaded | ${batch.number} | `,
    ]);
    expect(await told({ search: memberNo.toLowerCase() })).toEqual([
      expect.stringMatching(/^pointsGranted .* Reason: Prize$/),
      expect.stringMatching(/^approved/),
    ]);
    expect(await told({ topic: 'other' })).toEqual([]);
  });

  test('cannot be edited: its permission only reads, and the database refuses', async () => {
    const own = all.filter(({ permission }) => permission?.startsWith('admin.log.'));
    expect(own.map(({ id, effect }) => [id, effect])).toEqual([['listLog', 'read']]);
    const before = await lines({});
    for (const statement of ["update log set subject = ''", 'delete from log', 'truncate log']) {
      await expect(sql.raw(statement).execute(db), statement).rejects.toThrow(
        'the record is final',
      );
    }
    expect(await lines({})).toEqual(before);
  });
});
