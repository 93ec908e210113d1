// The races prove most on PostgreSQL, where transactions really overlap.
import { sql } from 'kysely';
import readWorkbook from 'read-excel-file/node';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/server/audit/audit.ts';
import { setFrozen } from '../../src/server/auth/users.ts';
import { post } from '../../src/server/ledger/post.ts';
import { company } from '../../src/server/settings/company.ts';
import { DAY } from '../../src/server/time/Clock.ts';
import { readConversionTerms } from '../../src/server/wallet/conversions/readTerms.ts';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';
import { TRANSACTION_PASSWORD as transactionPassword } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const { db, clock, transact, newMember, newApplicant, newStaff } = await startTestServer();
const [admin, colleague] = [await newStaff(), await newStaff()];
const canvas = { width: 4, height: 4, channels: 3, background: 'white' } as const;
const picture = await sharp({ create: canvas }).png().toBuffer();
await company.change(db, { bankName: 'Maybank', bankAccountNumber: '514000000001' });

const atOnce = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
const balancesOf = async (member) => (await member.get('getWallet')).available;
const noticeOf = async (member) => (await member.get('listNotices', {})).rows[0].text;
const photoOf = async (member) => (await upload(member, '/upload', picture)).data;

function tally(answers) {
  const counts = {};
  for (const { error = 'ok' } of answers) counts[error] = (counts[error] ?? 0) + 1;
  return counts;
}

async function withRules(changes) {
  const before = await admin.get('getWalletRules');
  await admin.get('saveWalletRules', { ...before, ...changes });
  onTestFinished(async () => void (await admin.get('saveWalletRules', before)));
}

async function withRole(name, permissions) {
  await db.insertInto('roles').values({ name, permissions }).execute();
  return name;
}

const transfer = (from, to, changes = {}) =>
  from.send('sendTransfer', {
    ...{ toMemberNo: to.account, kind: 'bonus', points: 100, transactionPassword },
    ...changes,
  });

const convert = (member, points, direction = 'bonusToOrder') =>
  member.send('convertPoints', { direction, points, transactionPassword });

async function remit(member, reference, changes = {}) {
  const receipt = (await photoOf(member)).url;
  return member.send('reportRemittance', {
    kind: 'order',
    amount: 500,
    reference,
    receipt,
    ...changes,
  });
}

describe('a transfer', async () => {
  const [sender, recipient] = [await newMember(), await newMember(0, { name: 'Tan Wei Ling' })];
  const frozen = await newMember(0);
  await transact((context) => setFrozen(context, frozen.id, true));

  test.each([
    [{ points: undefined }, 'points', 'transfer.pointsRequired'],
    [{ points: -10 }, 'points', 'transfer.negative'],
    [{ points: 0 }, 'points', 'transfer.belowMinimum'],
    [{ points: 15 }, 'points', 'transfer.notMultiple'],
    [{ points: 5010 }, 'points', 'errors.insufficientPoints'],
    [{ kind: undefined }, 'kind', 'wallet.kindRequired'],
    [{ kind: 'voucher' }, 'kind', 'validation.enum'],
    [{ toMemberNo: ' ' }, 'toMemberNo', 'transfer.recipientRequired'],
    [{ toMemberNo: 'M0' }, 'toMemberNo', 'transfer.unknownRecipient'],
    [{ toMemberNo: admin.account }, 'toMemberNo', 'transfer.unknownRecipient'],
    [{ toMemberNo: ` ${sender.account.toLowerCase()}` }, 'toMemberNo', 'transfer.toSelf'],
    [{ toMemberNo: frozen.account }, 'toMemberNo', 'transfer.recipientFrozen'],
    [{ transactionPassword: '1' }, 'transactionPassword', 'errors.wrongTransactionPassword'],
  ])('is refused with %j', async (changes, field, error) => {
    const answer = await transfer(sender, recipient, changes);
    expect([answer.error, Object.keys(answer.fields)]).toEqual([error, [field]]);
  });

  test('names the kind that is short, in her language', async () => {
    const inChinese = sender.with({ 'Accept-Language': 'zh-CN' });
    const { message } = await transfer(inChinese, recipient, { kind: 'shopping' });
    expect(message).toBe('余额不足：购物积分不够。');
  });

  test('shows a masked name, acts once, and tells only the sender her balance', async () => {
    const named = await sender.get('getRecipient', { memberNo: recipient.account });
    expect(named).toEqual({ state: 'ready', memberNo: recipient.account, name: 'T** W** L***' });

    const retrying = sender.with({ 'Idempotency-Key': 'once' });
    const [{ data }] = await atOnce(2, () => transfer(retrying, recipient));
    expect((await sender.get('listTransfersOut', {})).rows).toEqual([data]);
    expect(data).toMatchObject({ toName: 'T** W** L***', received: 100, balanceBefore: 5000 });
    expect((await recipient.get('listTransfersIn', {})).rows).toEqual([
      { ...data, balanceBefore: null },
    ]);
    expect((await recipient.get('listTransfersOut', {})).total).toBe(0);
    expect(await noticeOf(recipient)).toBe(
      `${sender.account} sent you 100.00 (Bonus points). Transfer ${data.number}.`,
    );
  });

  test('100 at once, both ways, neither deadlock nor overdraw, and keep the sum', async () => {
    const pair = [await newMember(100), await newMember(100)];
    const answers = await atOnce(100, (n) =>
      transfer(pair[n % 2], pair[1 - (n % 2)], { points: 10 + (n % 7) * 10 }),
    );
    const { ok, 'errors.insufficientPoints': short = 0 } = tally(answers);
    expect(ok + short).toBe(100);

    const gain = answers
      .map(({ data }, n) => (data?.points ?? 0) * (n % 2 ? 1 : -1))
      .reduce((sum, points) => sum + points);
    expect(Math.abs(gain)).toBeLessThanOrEqual(100);
    expect(await balancesOf(pair[0])).toMatchObject({ bonus: 100 + gain });
    expect(await balancesOf(pair[1])).toMatchObject({ bonus: 100 - gain });
  });
});

test('a member who owes awards can neither withdraw nor transfer', async () => {
  const [member, other] = [await newApplicant(), await newMember(0)];
  const { id } = await member.get('applyForWithdrawal', member.form);
  await db.insertInto('debts').values({ memberId: member.id, amount: 1250n }).execute();
  onTestFinished(async () => void (await db.deleteFrom('debts').execute()));

  expect((await admin.get('getApplication', { id })).warning).toContain('12.50');
  expect(await member.get('getWallet')).toMatchObject({ held: { bonus: 1000 }, owed: 12.5 });
  await member.get('cancelApplication', { id });
  expect(await member.get('getWallet')).toMatchObject({ withdrawable: 0, convertibleBonus: 5000 });
  expect((await member.send('applyForWithdrawal', member.form)).error).toBe('wallet.owesAwards');
  expect((await transfer(member, other)).error).toBe('wallet.owesAwards');
});

test('the fee and rate that she was shown bind, or she is asked again', async () => {
  const [member, other] = [await newApplicant(), await newMember(0)];
  await withRules({ withdrawalFeeRate: 3, transferFeeRate: 1.5 });
  const apply = (shown) => member.send('applyForWithdrawal', { ...member.form, ...shown });
  const stale = [
    await apply({ feeRate: 2 }),
    await apply({ exchangeRate: 1.1 }),
    await transfer(member, other, { feeRate: 0 }),
    await remit(member, 'STALE1', { exchangeRate: 2 }),
  ];
  expect(tally(stale)).toEqual({ 'errors.ratesChanged': 4 });
  expect((await apply({ feeRate: 3, exchangeRate: 1 })).data).toMatchObject({ fee: 30 });
  expect((await transfer(member, other, { feeRate: 1.5 })).data).toMatchObject({ received: 98.5 });
});

describe('a conversion', () => {
  test('goes both ways, one for one', async () => {
    const member = await newMember(100);
    expect((await convert(member, 0)).error).toBe('conversion.notPositive');
    expect((await convert(member, undefined)).error).toBe('conversion.pointsRequired');
    expect((await convert(member, 1, 'orderToBonus')).message).toContain('not enough order points');
    await convert(member, 60.55);
    await convert(member, 0.05, 'orderToBonus');
    expect(await balancesOf(member)).toMatchObject({ bonus: 39.5, order: 60.5 });
    expect((await member.get('listConversions', {})).rows).toMatchObject([
      { direction: 'orderToBonus', points: 0.05, balanceBefore: 60.55 },
      { direction: 'bonusToOrder', points: 60.55, balanceBefore: 100 },
    ]);
  });

  test('keeps to one daily cap under a race, until the next day', async () => {
    const member = await newMember({ bonus: 50_000, order: 50_000 });
    const answers = await atOnce(6, (n) =>
      convert(member, 6000, n % 2 ? 'orderToBonus' : undefined),
    );
    expect(tally(answers)).toEqual({ ok: 3, 'conversion.exceedsDailyCap': 3 });
    expect(await member.get('getWallet')).toMatchObject({ convertibleBonus: 2000 });

    const tomorrow = { db, now: new Date(+clock.now + DAY) };
    expect(await readConversionTerms(tomorrow, member.id)).toMatchObject({ leftToday: 20_000 });
  });
});

describe('a remittance', async () => {
  const [member, center] = [await newMember(0), await newMember(0, { isServiceCenter: true })];
  const theirs = (await photoOf(center)).url;

  test.each([
    [{ amount: 0 }, 'remittance.notPositive'],
    [{ kind: 'declaration' }, 'remittance.centersOnly'],
    [{ reference: 'АВ1234' }, 'remittance.referenceInvalid'],
    [{ currency: 'XXX' }, 'remittance.unknownCurrency'],
    [{ receipt: undefined }, 'remittance.receiptRequired'],
    [{ receipt: theirs }, 'errors.unknownFile'],
  ])('is refused with %j', async (changes, error) => {
    expect((await remit(member, 'AB1234', changes)).error).toBe(error);
  });

  test('is credited once for a reference, however it is spelt', async () => {
    const first = (await remit(member, 'mb 77-01')).data;
    const twin = (await remit(center, '0ＭＢ/7701', { kind: 'declaration' })).data;
    const detail = await admin.get('getApplication', { id: first.id });
    expect(detail.warning).toContain(twin.number);
    expect(detail.facts).toContainEqual({ label: 'Amount sent', value: 'MYR 500.00' });
    expect(detail.photos).toEqual([first.receipt]);

    const answers = await Promise.all([
      admin.send('approveApplication', { id: first.id }),
      colleague.send('approveApplication', { id: twin.id }),
    ]);
    expect(tally(answers)).toEqual({ ok: 1, 'errors.referenceCredited': 1 });
    expect((await balancesOf(member)).order + (await balancesOf(center)).declaration).toBe(500);
    expect((await remit(await newMember(0), 'MB7701')).fields).toHaveProperty('reference');
  });

  test('in another currency keeps its rate, though the currency goes', async () => {
    const names = { 'zh-cn': '新元', 'zh-tw': '新幣', en: 'Singapore dollar', ja: 'SGドル' };
    const currency = await admin.get('addCurrency', { code: 'sgd', names, rate: 0.3 });
    expect((await admin.send('addCurrency', { code: 'SGD', names, rate: 1 })).status).toBe(409);
    const payer = await newMember(0);
    const { id } = (await remit(payer, 'DBS-5', { currency: 'SGD', amount: 100 })).data;
    await admin.get('deleteCurrency', { id: currency.id });
    await admin.get('approveApplication', { id });
    expect(await balancesOf(payer)).toMatchObject({ order: 333.33 });

    const [ringgit] = (await admin.get('listCurrencies', {})).rows;
    expect((await admin.send('deleteCurrency', { id: ringgit.id })).error).toBe(
      'errors.originalData',
    );
  });
});

test('a collection account needs the password, and keeps its photo private and undeleted', async () => {
  const [member, other] = [await newMember(), await newMember(0)];
  const { id: fileId, url: cardPhoto } = await photoOf(member);
  const wrong = await member.send('addCollectionAccount', { ...BANK, transactionPassword: '1' });
  expect(wrong.error).toBe('errors.wrongTransactionPassword');
  expect((await other.send('addCollectionAccount', { ...BANK, cardPhoto })).error).toBe(
    'errors.unknownFile',
  );

  const { id } = await member.get('addCollectionAccount', { ...BANK, cardPhoto });
  const changed = await member.send('updateCollectionAccount', {
    ...BANK,
    id,
    transactionPassword: '1',
  });
  expect(changed.error).toBe('errors.wrongTransactionPassword');
  expect(await member.get('getCollectionAccount', { id })).toMatchObject({ cardPhoto });
  expect((await other.fetch(cardPhoto)).status).toBe(404);
  expect((await member.send('deleteFiles', { ids: [fileId] })).error).toBe('errors.fileInUse');
});

describe('the inbox', () => {
  test('shows and decides only the kinds that a role names', async () => {
    const permissions = ['admin.approval.decide', 'admin.remittance.decide'];
    const cashier = await newStaff(await withRole('cashier', permissions));
    const member = await newApplicant();
    const { id } = await member.get('applyForWithdrawal', member.form);
    await remit(member, 'ROLE1');
    const filter = { memberNo: member.account };
    expect((await admin.get('listApplications', filter)).total).toBe(2);
    expect((await cashier.get('listApplications', filter)).rows).toMatchObject([
      { kind: 'remittance', amount: 500 },
    ]);
    expect((await cashier.send('approveApplication', { id })).status).toBe(404);
    expect(await cashier.get('approveApplications', { ids: [id] })).toMatchObject({ decided: 0 });
  });

  test('warns of an applicant who has been frozen, whatever she applied for', async () => {
    const member = await newApplicant();
    const ids = [
      (await member.get('applyForWithdrawal', member.form)).id,
      (await remit(member, 'COLD1')).data.id,
    ];
    await transact((context) => setFrozen(context, member.id, true));
    for (const id of ids) {
      expect((await admin.get('getApplication', { id })).warning).toContain('has been frozen');
      await admin.get('rejectApplication', { id, reason: 'Under inquiry' });
      expect((await admin.get('getApplication', { id })).warning).toBeNull();
    }
  });

  test('decides in bulk, says what happened to each, and undoes a refused one whole', async () => {
    const [a, b, own] = [await newApplicant(), await newApplicant(), await newApplicant()];
    const ids = [
      (await a.get('applyForWithdrawal', a.form)).id,
      (await remit(a, 'BULK1')).data.id,
      (await remit(b, 'bulk-1')).data.id,
      (await own.get('applyForWithdrawal', own.form)).id,
      2_000_000_000,
    ];
    const permissions = ['approval', 'withdrawal', 'remittance'].map(
      (name) => `admin.${name}.decide`,
    );
    const role = await withRole('memberOnStaff', permissions);
    await db.updateTable('users').set({ role }).where('id', '=', own.id).execute();

    const errorsOf = ({ results }) => results.map(({ error }) => error?.replace('errors.', ''));
    expect(errorsOf(await own.get('approveApplications', { ids }))).toEqual([
      undefined,
      undefined,
      'referenceCredited',
      'ownApplication',
      'notFound',
    ]);
    expect(await balancesOf(b)).toMatchObject({ order: 0 });
    expect(errorsOf(await admin.get('rejectApplications', { ids, reason: 'No' }))).toEqual([
      'alreadyDecided',
      'alreadyDecided',
      undefined,
      undefined,
      'notFound',
    ]);
    expect(await balancesOf(a)).toMatchObject({ bonus: 4000, order: 500 });
  });
});

test('a payout joins one batch, whose file never changes, and a failure returns all once', async () => {
  const [paid, failed] = [await newMember(), await newApplicant()];
  const account = { ...BANK, accountName: '=SUM(A1)', accountNumber: '00123456789012345678' };
  const accountId = (await paid.get('addCollectionAccount', account)).id;
  const first = await paid.get('applyForWithdrawal', { ...failed.form, accountId });
  const { id } = await failed.get('applyForWithdrawal', failed.form);
  await admin.get('approveApplications', { ids: [first.id, id] });
  const fail = (staff) => staff.send('markPayoutFailed', { id, reason: 'Closed account' });
  expect((await fail(admin)).error).toBe('errors.payoutSettled');

  const made = await atOnce(2, (n) => [admin, colleague][n].send('createPayoutBatch'));
  expect(tally(made)).toEqual({ ok: 1, 'errors.nothingToPay': 1 });
  const batch = { id: made.find(({ data }) => data).data.id };
  const request = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(batch),
  };
  const download = async () =>
    Buffer.from(
      await (await admin.fetch('/app/payoutBatchService/download.do', request)).arrayBuffer(),
    );
  const file = await download();
  expect((await readWorkbook(file))[0].data).toContainEqual([
    first.number,
    '=SUM(A1)',
    'Maybank',
    null,
    account.accountNumber,
    'MYR',
    980,
    paid.account,
  ]);

  const failures = await atOnce(2, (n) => fail([admin, colleague][n]));
  expect(tally(failures)).toEqual({ ok: 1, 'errors.payoutSettled': 1 });
  expect(await admin.get('markPayoutBatchPaid', batch)).toMatchObject({ status: 'partlyFailed' });
  expect((await admin.send('markPayoutBatchFailed', { ...batch, reason: 'Late' })).status).toBe(
    409,
  );

  expect(await failed.get('getWallet')).toMatchObject({
    available: { bonus: 5000 },
    withdrawable: 5000,
  });
  expect(await failed.get('listWithdrawals', {})).toMatchObject({
    rows: [{ payoutStatus: 'failed', payoutFailure: 'Closed account' }],
    summary: { points: 0 },
  });
  expect(await paid.get('getWithdrawal', { id: first.id })).toMatchObject({ payoutStatus: 'paid' });
  expect(await noticeOf(paid)).toContain('RM 980.00 was paid out');
  expect(await download()).toEqual(file);
});

describe('a grant', () => {
  const grant = (member, points) =>
    admin.send('requestGrant', {
      memberNo: member.account,
      kind: 'order',
      points,
      reason: 'Prize',
    });

  test('may take points back, but not more than there are', async () => {
    const member = await newMember(0);
    await grant(member, 100);
    await grant(member, -30.5);
    expect((await grant(member, -70)).error).toBe('errors.insufficientPoints');
    expect((await grant(member, 0)).error).toBe('grant.zero');
    expect((await grant({ account: 'M0' }, 1)).error).toBe('grant.unknownMember');
    expect((await member.get('listMovements', {})).rows).toMatchObject([
      { cause: 'correction', amount: -30.5, balance: 69.5 },
      { cause: 'grant', amount: 100 },
    ]);
  });

  test('above the threshold, even in pieces, waits for a second administrator', async () => {
    await withRules({ grantThreshold: 1000 });
    const member = await newMember(0);
    const pieces = (await atOnce(4, () => grant(member, 500))).map(({ data }) => data);
    const [{ id }, spare, ...more] = pieces.filter(({ status }) => status === 'pending');
    expect([more, (await balancesOf(member)).order]).toEqual([[], 1000]);

    expect((await admin.send('confirmGrant', { id })).error).toBe('errors.secondAdministrator');
    const confirmations = await atOnce(2, () => colleague.send('confirmGrant', { id }));
    expect(tally(confirmations)).toEqual({ ok: 1, 'errors.alreadyDecided': 1 });
    expect(await admin.get('declineGrant', { id: spare.id })).toMatchObject({
      status: 'cancelled',
    });
    expect(await balancesOf(member)).toMatchObject({ order: 1500 });
    expect((await admin.get('listLog', { action: 'grantThresholdChanged' })).rows).toMatchObject([
      { actor: admin.account, subject: '∞ → 1000' },
    ]);
  });
});

test('rules that would allow no withdrawal, or any fee, are refused', async () => {
  const faulty = { withdrawalDailyCap: 50, withdrawalFeeRate: 100, transferMultiple: 0 };
  const { fields } = await admin.send('saveWalletRules', {
    ...(await admin.get('getWalletRules')),
    ...faulty,
  });
  expect(Object.keys(fields).sort()).toEqual(Object.keys(faulty).sort());
});

describe('with the records that the tests above have left', () => {
  async function failedAfter(damage) {
    const trial = await db.startTransaction().execute();
    try {
      await damage(trial);
      return (await audit(trial)).filter(({ passed }) => !passed).map(({ check }) => check);
    } finally {
      await trial.rollback().execute();
    }
  }

  test.each([
    ['transfers', 'transfers', 'points = points + 1'],
    ['conversions', 'conversions', "direction = 'orderToBonus'"],
    ['remittances', 'remittances', "kind = 'shopping'"],
    ['payouts', 'payout_batches', 'total = total + 1'],
    [
      'payouts',
      'payouts',
      "status = 'paid', reason = null, returned_by = null where reason is not null",
    ],
    ['grants', 'grants', 'amount = -amount'],
  ])('the %s check fails on damaged %s', async (check, table, damage) => {
    const statement = `alter table ${table} disable trigger user; update ${table} set ${damage}`;
    expect(await failedAfter((trial) => sql.raw(statement).execute(trial))).toContain(check);
  });

  test('the audit finds a remittance that is posted again', async () => {
    const { number, memberId } = await db
      .selectFrom('applications')
      .selectAll()
      .where((where) => where.and({ kind: 'remittance', status: 'approved' }))
      .executeTakeFirstOrThrow();
    const again = (trial) =>
      post({ db: trial, now: clock.now }, { cause: 'remittance', reference: number }, [
        { account: 'remittances', kind: 'order', amount: -1n },
        { memberId, account: 'available', kind: 'order', amount: 1n },
      ]);
    expect(await failedAfter(again)).toEqual(['remittances']);
  });

  test.each([
    "update payout_batches set file = ''",
    'update payouts set batch_id = batch_id',
    'update transfers set points = 1',
    "update grants set reason = ''",
    'delete from remittance_credits',
    'delete from currencies',
  ])('the database refuses: %s', async (statement) => {
    await expect(sql.raw(statement).execute(db)).rejects.toThrow('is final');
  });
});
