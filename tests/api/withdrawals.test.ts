import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/server/time/Clock.ts';
import { withdrawalRules } from '../../src/server/wallet/settings.ts';
import { BANK, startTestServer } from '../support/server/startTestServer.ts';

const { db, clock, advance, platform, newMember, newApplicant, newStaff } = await startTestServer();

async function withSetting(setting, changes) {
  const before = await setting.read(db);
  await setting.change(db, changes);
  onTestFinished(() => setting.change(db, before));
}

async function holdings(member) {
  const { balances, held } = await member.get('getUserBaseInfo');
  return { bonus: balances.bonus, held: held.bonus };
}

test('a withdrawal is held, approved, and shown everywhere', async () => {
  const [member, admin] = [await newApplicant(), await newStaff()];
  const { data: applied } = await member.client.POST('/app/applyPayApiService/save.do', {
    params: { header: { 'Idempotency-Key': 'first' } },
    body: { ...member.form, remarks: ' School fees ' },
  });
  const { id, number } = applied!.data;
  expect(applied!.data).toMatchObject({
    status: 'pending',
    fee: 20,
    payout: 980,
    remarks: 'School fees',
  });
  expect(await holdings(member)).toEqual({ bonus: 4000, held: 1000 });

  const waiting = await admin.get('listApplications', {
    status: 'pending',
    memberNo: member.account,
  });
  expect(waiting.rows.map((row) => row.number)).toEqual([number]);
  await admin.get('approveApplication', { id });

  expect(await holdings(member)).toEqual({ bonus: 4000, held: 0 });
  expect(await member.get('getWithdrawal', { id })).toMatchObject({
    status: 'approved',
    decidedAt: clock.now.toISOString(),
  });
  expect(await member.send('listWithdrawals')).toMatchObject({
    code: 200,
    data: { total: 1, summary: { points: 1000, fee: 20, netPoints: 980 } },
  });
  expect(await member.get('listMovements', {})).toMatchObject({
    rows: [
      { cause: 'withdrawal', reference: number, amount: -1000, balance: 4000 },
      { cause: 'grant', amount: 5000, balance: 5000 },
    ],
    summary: { received: 5000, spent: 1000, amount: 4000 },
  });
  expect((await member.get('listNotices', {})).rows).toMatchObject([
    { text: `Your withdrawal ${number} of 1,000.00 points was approved.`, status: 'unread' },
  ]);
  expect((await admin.get('listLog', { actor: admin.account })).rows).toMatchObject([
    { action: 'approved', subject: number, address: '127.0.0.1' },
  ]);
});

test('a rejection needs a reason, returns the points and quotes the reason as it was typed', async () => {
  const [member, admin] = [await newApplicant(), await newStaff()];
  const { id } = await member.get('applyForWithdrawal', member.form);
  expect(await admin.send('rejectApplication', { id, reason: ' ' })).toMatchObject({
    error: 'approvals.reasonRequired',
  });

  const reason = '<b>{{number}}</b> $t(errors.internal) $&';
  await admin.get('rejectApplication', { id, reason });
  expect(await holdings(member)).toEqual({ bonus: 5000, held: 0 });
  const { rows } = await member.with({ 'Accept-Language': 'ja' }).get('listNotices', {});
  expect(rows[0].text).toContain(`理由：${reason}`);
});

test.each(['approveApplication', 'rejectApplication', 'cancelApplication'])(
  '%s is refused once the applicant has cancelled',
  async (operation) => {
    const member = await newApplicant();
    const { id } = await member.get('applyForWithdrawal', member.form);
    await member.get('cancelApplication', { id });

    const caller = operation === 'cancelApplication' ? member : await newStaff();
    const input = operation === 'rejectApplication' ? { id, reason: 'No' } : { id };
    expect(await caller.send(operation, input)).toMatchObject({
      status: 409,
      error: 'errors.alreadyDecided',
    });
    expect(await holdings(member)).toEqual({ bonus: 5000, held: 0 });
  },
);

test('a withdrawal keeps its bank account and rates, and its sums are cut to 0.01', async () => {
  await withSetting(withdrawalRules, { feeRate: 1.999 });
  const setRate = (rate) => db.updateTable('currencies').set({ rate }).execute();
  await setRate('0.333');
  onTestFinished(async () => void (await setRate('1')));
  const member = await newApplicant();
  const { id } = await member.get('applyForWithdrawal', { ...member.form, points: 130 });

  await withdrawalRules.change(db, { feeRate: 50 });
  await member.get('updateCollectionAccount', {
    ...BANK,
    id: member.form.accountId,
    bankName: 'RHB',
  });
  await member.get('deleteCollectionAccount', { id: member.form.accountId });
  await (await newStaff()).get('approveApplication', { id });
  expect(await member.get('getWithdrawal', { id })).toMatchObject({
    ...{ bankName: 'Maybank', accountNumber: BANK.accountNumber, exchangeRate: 0.333 },
    ...{ feeRate: 1.999, fee: 2.59, netPoints: 127.41, payout: 42.42 },
  });
});

describe('a call made directly is refused', () => {
  async function expectRefusal(member, form, error, field?) {
    const before = await member.get('listMovements', {});
    const messages = new Set();
    for (const [language, texts] of Object.entries(platform.project.texts)) {
      const answer = await member
        .with({ 'Accept-Language': language })
        .send('applyForWithdrawal', form);
      expect(answer).toMatchObject({ code: 0, error });
      for (const words of texts[error].split(/\{\{.*?\}\}/))
        expect(answer.message).toContain(words);
      expect(answer.message).not.toMatch(/\{\{|undefined/);
      if (field) expect(answer.fields[field]).toBe(answer.message);
      messages.add(answer.message);
    }
    expect(messages.size).toBe(4);
    expect(await member.get('listMovements', {})).toEqual(before);
  }

  test.each([
    ['points', undefined, 'withdrawal.pointsRequired'],
    ['points', null, 'withdrawal.pointsRequired'],
    ['points', -10, 'withdrawal.negative'],
    ['points', 0, 'withdrawal.belowMinimum'],
    ['points', 90, 'withdrawal.belowMinimum'],
    ['points', 105, 'withdrawal.notMultipleOfTen'],
    ['points', 5010, 'withdrawal.exceedsBonus'],
    ['accountId', undefined, 'withdrawal.accountRequired'],
    ['accountId', 1e15, 'withdrawal.unknownAccount'],
    ['transactionPassword', '', 'auth.transactionPasswordRequired'],
  ])('with %s of %j: %s', async (field, value, error) => {
    const member = await newApplicant();
    await expectRefusal(member, { ...member.form, [field]: value }, error, field);
  });

  test('off the configured multiple', async () => {
    await withSetting(withdrawalRules, { multiple: 50 });
    const member = await newApplicant();
    await expectRefusal(
      member,
      { ...member.form, points: 120 },
      'withdrawal.notMultiple',
      'points',
    );
  });

  test('without an enabled collection account', async () => {
    const member = await newMember();
    await expectRefusal(member, { points: 100, transactionPassword: '1' }, 'withdrawal.noAccount');
    const { id } = await member.get('addCollectionAccount', { ...BANK, enabled: false });
    await expectRefusal(member, { accountId: id, points: 100 }, 'withdrawal.noAccount');
  });

  test('while another is pending', async () => {
    const member = await newApplicant();
    await member.get('applyForWithdrawal', member.form);
    await expectRefusal(member, member.form, 'errors.alreadyPending');
  });

  test('past the daily cap, until midnight in Kuala Lumpur', async () => {
    clock.now = new Date('2026-03-10T15:59:00Z');
    const [member, admin] = [await newApplicant(50_000), await newStaff()];
    const apply = (points) => member.get('applyForWithdrawal', { ...member.form, points });
    await admin.get('rejectApplication', {
      id: (await apply(20_000)).id,
      reason: 'Does not count',
    });
    await admin.get('approveApplication', { id: (await apply(19_900)).id });

    expect(await member.get('getWithdrawalTerms')).toMatchObject({ withdrawable: 100 });
    await expectRefusal(
      member,
      { ...member.form, points: 110 },
      'withdrawal.exceedsDailyCap',
      'points',
    );
    advance(MINUTE);
    await apply(20_000);
    expect(await member.get('listWithdrawals', { to: '2026-03-10' })).toMatchObject({
      total: 2,
      summary: { points: 19_900 },
    });
    expect((await member.get('listWithdrawals', { from: '2026-03-11' })).total).toBe(1);
  });
});

test.each([100, 5000])('%d points, at the edge of the rules, are accepted', async (points) => {
  const member = await newApplicant();
  await member.get('applyForWithdrawal', { ...member.form, points });
  expect(await holdings(member)).toEqual({ bonus: 5000 - points, held: points });
});

describe('an idempotency key', () => {
  const key = { 'Idempotency-Key': 'same' };

  test('gives the first answer again, whatever the password and the order of fields', async () => {
    const member = await newApplicant();
    const first = await member.with(key).get('applyForWithdrawal', member.form);
    await member.with(key).get('cancelApplication', { id: first.id });

    const again = { transactionPassword: 'other', points: 1000, accountId: member.form.accountId };
    expect(await member.with(key).get('applyForWithdrawal', again)).toEqual(first);
    expect(await holdings(member)).toEqual({ bonus: 5000, held: 0 });
  });

  test('marks the answer that it gives again, and no other', async () => {
    const member = await newApplicant();
    const send = () => member.with(key).send('applyForWithdrawal', member.form);
    const marks = [await send(), await send()].map(({ headers }) =>
      headers.get('Idempotent-Replayed'),
    );
    expect(marks).toEqual([null, 'true']);
  });

  test('is not used up by a refusal, and is refused with other details after a success', async () => {
    const member = await newApplicant();
    const send = (points) =>
      member.with(key).send('applyForWithdrawal', { ...member.form, points });
    expect(await send(5)).toMatchObject({ status: 422 });
    expect(await send(200)).toMatchObject({ status: 200 });
    expect(await send(300)).toMatchObject({ status: 409, error: 'errors.idempotencyKeyReused' });
  });

  test.each(['', 'k'.repeat(201)])('must be there, and short', async (value) => {
    const member = await newApplicant();
    const answer = await member
      .with({ 'Idempotency-Key': value })
      .send('applyForWithdrawal', member.form);
    expect(answer).toMatchObject({ status: 400, error: 'errors.idempotencyKeyRequired' });
  });
});

test('five wrong transaction passwords lock it for 15 minutes, and a faulty form costs no try', async () => {
  const member = await newApplicant();
  const send = (changes?) => member.send('applyForWithdrawal', { ...member.form, ...changes });
  await send({ transactionPassword: 'wrong', points: 5 });
  for (const left of [4, 3, 2, 1, 0]) {
    expect((await send({ transactionPassword: 'wrong' })).fields).toEqual({
      transactionPassword: `The transaction password is wrong. Tries left: ${left}.`,
    });
  }
  const filter = { actor: member.account, action: 'transactionPasswordFailed' } as const;
  expect((await (await newStaff()).get('listLog', filter)).total).toBe(5);
  advance(14 * MINUTE);
  expect(await send()).toMatchObject({ status: 429, error: 'errors.transactionPasswordLocked' });
  advance(MINUTE);
  expect(await send()).toMatchObject({ status: 200 });
});
