import sharp from 'sharp';
import { expect } from 'vitest';
import { issueCode } from '../../../src/server/auth/codes/codes.ts';
import { hashPassword } from '../../../src/server/auth/secrets.ts';
import { findMember } from '../../../src/server/members/findMember.ts';
import type { Data, OperationId } from '../../../src/server/operations/Handler.ts';
import { readPhone } from '../../../src/server/text/phone.ts';
import { storedValues } from '../language/usersTexts.ts';
import type { Api } from '../server/Api.ts';
import { ADDRESS, newProduct } from '../server/goods.ts';
import { newcomer, registrationUnder } from '../server/newcomer.ts';
import { orderForm } from '../server/orders.ts';
import { BANK, TRANSACTION_PASSWORD, type startTestServer } from '../server/startTestServer.ts';
import { NOTICES } from '../server/studio.ts';
import { upload } from '../server/upload.ts';
import { spelling, type Marker } from './Marker.ts';

type Server = Awaited<ReturnType<typeof startTestServer>>;

const transactionPassword = TRANSACTION_PASSWORD;

/**
 * Founds a company through the API, with markup in every text field of each call. The calls here
 * give only what is not text. `written` has their operations, and `records` some pages' addresses.
 */
export async function writeEveryText(server: Server, marker: Marker) {
  const { db, platform, visitor, transact } = server;
  const operationOf = (id: string) => platform.project.contract.operations.get(id)!;
  const written = new Set<string>();

  /** Fails unless the database holds each new mark as it was sent. */
  async function keeping<Result>(id: string, send: () => Promise<Result>): Promise<Result> {
    const before = marker.marks.length;
    const result = await send();
    const stored = spelling(JSON.stringify(await storedValues(db)));
    const isLost = (mark: string) => !stored.includes(spelling(mark));
    expect(marker.marks.slice(before).filter(isLost), id).toEqual([]);
    written.add(id);
    return result;
  }
  const write = <Id extends OperationId>(by: Api, id: Id, input = {}): Promise<Data<Id>> =>
    keeping(id, () => by.get(id, marker.fill(operationOf(id).input, input) as never));
  const send = (by: Api, id: string, content: string | Buffer) =>
    keeping(id, async () => (await upload(by, operationOf(id).path, content, marker.next())).data);

  const admin = await server.newStaff();
  await write(admin, 'saveCompany', { bankAccountNumber: '514000123456', holidays: [] });
  const { idType, idNumber, phone, email } = newcomer();
  const first = { idType, idNumber, phone, email, level: 'member' };
  const { account: memberNo } = await write(admin, 'addFirstMember', first);
  const { id: memberId } = (await findMember(db, { memberNo }))!;
  const transactionPasswordHash = await hashPassword(transactionPassword);
  await db
    .updateTable('users')
    .set({ transactionPasswordHash })
    .where('id', '=', memberId)
    .execute();
  const member = await server.signedIn(memberId, memberNo);
  const mailed = { approvals: true, shipments: true, transfers: true, language: 'en' } as const;
  await member.get('savePushSettings', mailed);

  // People
  const other = await write(member, 'registerMember', registrationUnder(member));
  const joiner = { ...newcomer(), inviteCode: (await member.get('getInvitations')).right.code };
  const use = { purpose: 'register', subject: readPhone(joiner.phone)! } as const;
  const code = await transact((context) => issueCode(context, use));
  const third = await write(visitor, 'signUp', { ...joiner, code });
  const move = { memberNo: third.memberNo, parentNo: other.memberNo, position: 'left' };
  const named = { memberNo: other.memberNo };
  await write(admin, 'moveMember', move);
  await write(admin, 'editMember', named);
  await write(admin, 'setMemberLevel', { ...named, level: 'silver' });
  await write(admin, 'setMemberContact', { ...named, phone: '017 111 2223' });
  await write(admin, 'resetMemberPassword', { ...named, which: 'password' });
  await write(admin, 'setMemberStatus', { memberNo: third.memberNo, status: 'frozen' });
  await write(member, 'updateOwnAccount');
  await write(member, 'updateOwnIdentity');
  await write(admin, 'saveAgreement', { version: 1 });
  await write(admin, 'addRole', { permissions: ['admin.member.read'] });
  const role = marker.marks.at(-1)!;
  await write(admin, 'addStaff', { account: 'clerk', role });
  await write(admin, 'updateStaff', { id: (await server.newStaff()).id, role, enabled: true });

  // The wallet
  for (const kind of ['bonus', 'shopping']) {
    await write(admin, 'requestGrant', { memberNo, kind, points: 5000 });
  }
  const { id: accountId } = await write(member, 'addCollectionAccount', BANK);
  await write(member, 'updateCollectionAccount', { ...BANK, id: accountId });
  const withdraw = () =>
    write(member, 'applyForWithdrawal', { accountId, points: 100, transactionPassword });
  async function payOut() {
    const { id } = await withdraw();
    await admin.get('approveApplication', { id });
    return { id, batch: await admin.get('createPayoutBatch') };
  }
  await write(admin, 'rejectApplications', { ids: [(await withdraw()).id] });
  await write(admin, 'markPayoutFailed', { id: (await payOut()).id });
  const payout = await payOut();
  await write(admin, 'markPayoutBatchFailed', { id: payout.batch.id });
  const sending = { toMemberNo: other.memberNo, kind: 'bonus', points: 100, transactionPassword };
  await write(member, 'sendTransfer', sending);
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
  const { url: receipt } = await send(member, 'uploadImage', await picture.png().toBuffer());
  const remitting = { kind: 'order', amount: 500, reference: 'MB123456', receipt };
  const remittance = await write(member, 'reportRemittance', remitting);
  const currency = await write(admin, 'addCurrency', { code: 'SGD', rate: 0.3 });
  await write(admin, 'updateCurrency', { id: currency.id, rate: 0.3 });

  // The mall
  const { id: addressId } = await write(member, 'addAddress', ADDRESS);
  await write(member, 'updateAddress', { ...ADDRESS, id: addressId });
  const free = { package: 'promotion', freightWest: 0n, freightEast: 0n, price: 500 } as const;
  const goods = [{ variantId: (await newProduct(server, free)).variantId, quantity: 1 }];
  const upgrading = { level: 'silver', total: 500, addressId, goods, transactionPassword };
  await write(admin, 'rejectApplication', {
    id: (await write(member, 'applyForUpgrade', upgrading)).upgrade!.id,
  });
  await write(member, 'applyForCenter', { centerNo: 'KL07' });
  const { id: categoryId } = await write(admin, 'saveCategory');
  const product = await write(admin, 'saveProduct', { categoryId, variants: [{ price: 20 }] });
  const line = { variantId: product.variants[0]!.id!, quantity: 1 };
  await write(admin, 'adjustStock', { id: line.variantId, change: 10 });
  const { id: orderId } = await write(member, 'placeOrder', await orderForm(member, line));
  for (const id of ['shipOrder', 'correctShipment', 'addTrackingEvent'] as const) {
    await write(admin, id, { id: orderId });
  }
  await write(member, 'applyForRefund', { id: orderId, rate: 100 });

  // The rest
  const bulletin = await write(admin, 'saveBulletin', { kind: 'news' });
  await admin.get('publishBulletin', { id: bulletin.id, version: bulletin.version });
  const feedback = await write(member, 'sendFeedback', { type: 'other' });
  await write(admin, 'replyToFeedback', { id: feedback.id });
  await write(admin, 'renameClient', { id: (await write(admin, 'addClient', { key: 'app' })).id });
  await write(admin, 'savePlanDraft', (await admin.get('getPlanDraft')).settings);
  await send(admin, 'uploadFile', 'Hello');
  const cells = Array.from({ length: 6 }, () => `"${marker.next().replaceAll('"', '""')}"`);
  const file = `MEMBERNO,NAME,LEVEL,SPONSORNO,PARENTNO,POSITION\n${cells.join()}`;
  const imported = await send(admin, 'uploadImport', file);

  // The studio
  const page = await write(admin, 'createPage', { id: 'own', operation: 'listNotices' });
  await write(admin, 'savePageDraft', {
    ...(await admin.get('publishPage', page)),
    source: NOTICES,
  });
  await write(admin, 'saveMenuItem', { kind: 'page', page: page.id, path: '/own' });
  await write(admin, 'saveDictionary', { name: 'own' });
  await write(admin, 'saveDictionaryValue', { parent: 'feedbackType', value: 'own' });

  const records = {
    ...{ bulletin: bulletin.id, order: orderId, product: product.id, import: imported.id },
    ...{ withdrawal: payout.id, batch: payout.batch.id, application: remittance.id },
    ...{ memberNo: other.memberNo, page: page.id },
  };
  return { admin, member, written, records };
}
